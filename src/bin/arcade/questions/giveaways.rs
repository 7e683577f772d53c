//! Marks on the right options, in a file that also names its answers.

use super::list_item::without_tick;
use super::{Bank, Doubt, Question, RightAnswer};

/// Gives an option without a mark, if it has it.
type Unmark = fn(&str) -> Option<&str>;

/// Each mark, and in how many questions it must be seen. A star is often text, as in `*p`.
const MARKS: [(Unmark, usize); 5] = [
    (|text| text.strip_prefix("**")?.strip_suffix("**").filter(|words| words.len() > 1), 1),
    (|text| Some(without_tick(text)).filter(|found| found.1).map(|found| found.0), 1),
    (|text| text.strip_prefix('`')?.strip_suffix('`'), 2),
    (|text| text.strip_prefix('*'), 4),
    (|text| text.strip_suffix('*'), 4),
];

/// Removes a mark that four in five questions have on their right option alone.
pub fn remove(bank: &mut Bank) {
    for (unmark, least) in MARKS {
        let unmarked = |question: &Question| {
            let RightAnswer::One(place) = question.answer else { return None };
            let plain = unmark(&question.options[place])?.trim();
            let alike = |option: &&String| unmark(option).is_some() || *option == plain;
            let is_alone = question.options.iter().filter(alike).count() == 1;
            (is_alone && !plain.is_empty()).then(|| (place, plain.to_owned()))
        };
        let count = bank.questions.iter().filter_map(unmarked).count();
        let has_one = |question: &&Question| matches!(question.answer, RightAnswer::One(_));
        if count >= least && count * 5 >= bank.questions.iter().filter(has_one).count() * 4 {
            for question in &mut bank.questions {
                if let Some((place, plain)) = unmarked(question) {
                    question.options[place] = plain;
                }
            }
            bank.doubt(Doubt::Giveaways);
        }
    }
}
