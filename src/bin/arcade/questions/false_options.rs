//! Telling when a key, a flag, a level or a topic has been taken for an option.

use std::collections::HashSet;

use super::MAX_OPTIONS;
use super::answers::looks_like_key;
use super::names::difficulty_named;
use super::wording::truth;

/// An option of a kind that most of some questions have, and that is likely another field.
pub fn find<'a>(questions: &[&'a [String]]) -> Option<&'a str> {
    let odd = Vec::from_iter(questions.iter().filter_map(|options| odd_among_words(options)));
    if odd.len() > 1 && odd.len() * 3 > questions.len() * 2 {
        return Some(odd[0]);
    }
    // Otherwise it is in a place that has the same few over and over, while two other places vary.
    let at = |place: usize| questions.iter().filter_map(move |options| options.get(place));
    let distinct: [_; MAX_OPTIONS] = std::array::from_fn(|n| HashSet::<_>::from_iter(at(n)).len());
    let varied = distinct.iter().filter(|&&count| count * 3 > questions.len() * 2).count();
    let repeats = |&place: &usize| {
        let filled = at(place).filter(|text| !text.trim().is_empty() && !is_catch_all(text));
        distinct[place] * 3 <= questions.len() && filled.count() * 5 >= questions.len() * 4
    };
    Some(at((0..MAX_OPTIONS).find(repeats).filter(|_| varied > 1)?).next()?)
}

/// The one option that is a bare number, a letter, a level, or true or false, beside several words.
fn odd_among_words(options: &[String]) -> Option<&str> {
    let is_level = |text: &str| text.len() < 8 && difficulty_named(text).is_some();
    let is_odd = |text: &&str| {
        looks_like_key(text)
            || text.parse::<u32>().is_ok()
            || is_level(text)
            || truth(text).is_some()
    };
    let (odd, others): (Vec<_>, Vec<_>) = options.iter().map(|text| text.trim()).partition(is_odd);
    let are_words =
        others.len() > 1 && others.iter().all(|text| text.contains(char::is_alphabetic));
    odd.first().copied().filter(|first| are_words && (odd.len() == 1 || truth(first).is_some()))
}

/// True for an option such as `None of the above`, which any number of questions may share.
pub fn is_catch_all(option: &str) -> bool {
    let words = ["above", "these", "them", "none", "know", "sure"];
    option.split([' ', '.']).any(|own| words.iter().any(|word| own.eq_ignore_ascii_case(word)))
}
