//! The order in which questions and their options are shown.

use arcade::Rng;

use crate::questions::{OptionOrder, Question};

/// Pairs of options that people expect in this order.
const OPPOSITES: [[&str; 2]; 8] = [
    ["true", "false"],
    ["yes", "no"],
    ["vrai", "faux"],
    ["wahr", "falsch"],
    ["richtig", "falsch"],
    ["verdadero", "falso"],
    ["verdadeiro", "falso"],
    ["vero", "falso"],
];

/// Words such as "all" and "none", which cover several options.
const SWEEPING: &[&str] = &[
    "all", "any", "both", "each", "either", "neither", "none", "alle", "keine", "aucun", "aucune",
    "tous", "toutes", "ninguna", "ninguno", "nenhuma", "todas", "todos",
];

/// Words such as "above" and "these", which refer to the other options.
const POINTING: &[&str] = &[
    "above",
    "answer",
    "answers",
    "below",
    "choices",
    "correct",
    "listed",
    "options",
    "others",
    "previous",
    "them",
    "these",
    "those",
    "three",
    "anteriores",
    "antworten",
    "dessus",
    "genannten",
    "réponses",
];

/// Words that may stand round the labels in an option such as "both A and B".
const JOINING: &[&str] = &[
    "and", "answers", "are", "both", "but", "correct", "either", "neither", "nor", "not", "only",
    "options", "or", "true", "et", "und", "y",
];

/// The order of a game's questions and options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    ByChance,
    AsInFile,
}

/// The flag for the order.
#[derive(Debug, clap::Args)]
pub struct OrderFlag {
    /// Keep the file's order of questions and options
    #[arg(long)]
    in_order: bool,
}

impl OrderFlag {
    /// The order that was asked for.
    pub fn order(&self) -> Order {
        if self.in_order { Order::AsInFile } else { Order::ByChance }
    }
}

/// The question with its options in the file's order. They are shuffled if the file gives the right
/// answer apart from the wrong ones, since it would always come first.
pub fn as_in_file(question: &Question, rng: &mut Rng) -> Question {
    match question.order {
        OptionOrder::AsWritten | OptionOrder::Incidental => question.clone(),
        OptionOrder::Unordered => shuffled(question, rng),
    }
}

/// The question with its options shuffled, unless their order carries meaning.
pub fn shuffled(question: &Question, rng: &mut Rng) -> Question {
    let options = &question.options;
    let mut order: Vec<usize> = (0..options.len()).collect();
    let refers = |&place: &usize| refers_to_others(&options[place], options.len());
    match (question.order, opposites(options)) {
        (OptionOrder::AsWritten | OptionOrder::Incidental, Some(_)) => {}
        (OptionOrder::AsWritten | OptionOrder::Incidental, None) if order.iter().any(refers) => {}
        // An unordered question has its right answer in a known place, so it cannot be left alone.
        (OptionOrder::Unordered, Some(usual)) => order = usual.to_vec(),
        (_, None) => {
            rng.shuffle(&mut order);
            order.sort_by_key(refers);
        }
    }
    question.reordered(&order)
}

/// The question as its author ordered it, so that a hint can name a letter, or else shuffled.
pub fn as_written(question: &Question, rng: &mut Rng) -> Question {
    match question.order {
        OptionOrder::AsWritten => question.clone(),
        OptionOrder::Incidental | OptionOrder::Unordered => shuffled(question, rng),
    }
}

/// The places of "true" and "false", or of the like, if they are the only options.
fn opposites(options: &[String]) -> Option<[usize; 2]> {
    let place = |word: &str| options.iter().position(|option| words(option) == [word]);
    let pairs = OPPOSITES.iter().filter(|_| options.len() == 2);
    pairs.filter_map(|[first, second]| Some([place(first)?, place(second)?])).next()
}

/// Whether one of `count` options speaks of the others, as "none of these" and "A and B" do.
fn refers_to_others(option: &str, count: usize) -> bool {
    let words = words(option);
    let is_in = |list: &[&str], word: &String| list.contains(&word.as_str());
    let has = |list: &[&str]| words.iter().any(|word| is_in(list, word));
    let is_label = |word: &String| match *word.as_bytes() {
        [letter @ b'a'..=b'z'] => usize::from(letter - b'a') < count,
        [digit @ b'1'..=b'9'] => usize::from(digit - b'1') < count,
        _ => false,
    };
    let sweeps = has(SWEEPING) && (words.len() == 1 || has(POINTING));
    let names_labels = words.iter().filter(|word| is_label(word)).count() >= 2
        && words.iter().all(|word| is_label(word) || is_in(JOINING, word))
        // Without a joining word, "1.2" and "3/4" are only numbers.
        && (has(JOINING) || option.contains(['&', ',']) || option.contains(char::is_alphabetic));
    sweeps || names_labels || option.to_lowercase().contains("the above") || option.contains("以上")
}

/// The words of an option, in lower case.
fn words(option: &str) -> Vec<String> {
    let words = option.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests;
