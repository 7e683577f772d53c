//! Questions sorted into topics.

use std::collections::HashMap;

use arcade::Rng;

use crate::questions::Question;

/// The name on screen of the mix of all topics.
pub const MIXED: &str = "Mixed";
/// Its name for `--topic` and in stored scores.
pub const RANDOM: &str = "Random";
/// The topic of a question that names none.
const UNNAMED: &str = "Questions";

/// What a round is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A mix of all the topics.
    Mixed,
    /// The topic at this place.
    Topic(usize),
}

/// Questions in the order of their files, and the topics in the order in which they first came up.
#[derive(Debug)]
pub struct Topics {
    names: Vec<String>,
    /// Each question, with its topic's index in `names`.
    questions: Vec<(usize, Question)>,
}

impl Topics {
    /// Sorts questions by topic. Names that differ only in case are one topic.
    pub fn new(questions: impl IntoIterator<Item = Question>) -> Self {
        let mut names = Vec::new();
        let mut places = HashMap::new();
        let placed = |question: Question| {
            let name = question.topic.as_deref().unwrap_or(UNNAMED);
            let place = *places.entry(name.to_lowercase()).or_insert_with(|| {
                names.push(name.into());
                names.len() - 1
            });
            (place, question)
        };
        Self { questions: questions.into_iter().map(placed).collect(), names }
    }

    /// The mix, and then each topic.
    pub fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        std::iter::once(Choice::Mixed).chain((0..self.names.len()).map(Choice::Topic))
    }

    /// The topic, if there is just the one.
    pub fn only(&self) -> Option<Choice> {
        (self.names.len() == 1).then_some(Choice::Topic(0))
    }

    /// Any one topic.
    pub fn by_chance(&self, rng: &mut Rng) -> Choice {
        Choice::Topic(rng.below(self.names.len()))
    }

    /// What screens call a choice.
    pub fn name(&self, choice: Choice) -> &str {
        if choice == Choice::Mixed { MIXED } else { self.id(choice) }
    }

    /// What `--topic` and the scores call a choice.
    pub fn id(&self, choice: Choice) -> &str {
        match choice {
            Choice::Mixed => RANDOM,
            Choice::Topic(place) => &self.names[place],
        }
    }

    /// The questions that a choice draws on.
    pub fn questions(&self, choice: Choice) -> impl Iterator<Item = &Question> {
        let belongs = move |place| choice == Choice::Mixed || choice == Choice::Topic(place);
        self.questions
            .iter()
            .filter(move |(place, _)| belongs(*place))
            .map(|(_, question)| question)
    }

    /// The choice with this name in any case, or else the only one whose name holds these letters.
    /// The error says which names there are.
    pub fn find(&self, wanted: &str) -> Result<Choice, String> {
        let is_named = |&choice: &Choice| self.id(choice).to_lowercase() == wanted.to_lowercase();
        if let Some(choice) = self.choices().find(is_named) {
            return Ok(choice);
        }
        let part = letters(wanted);
        let holds = |&choice: &Choice| !part.is_empty() && letters(self.id(choice)).contains(&part);
        match self.choices().filter(holds).collect::<Vec<_>>()[..] {
            [choice] => Ok(choice),
            [] if wanted.eq_ignore_ascii_case(MIXED) => Ok(Choice::Mixed),
            [] => Err(format!("no topic is called '{wanted}'; {}", self.offer(self.choices()))),
            ref several => Err(format!(
                "'{wanted}' fits several topics; {}",
                self.offer(several.iter().copied())
            )),
        }
    }

    /// The list of topics that ends an error message.
    fn offer(&self, choices: impl Iterator<Item = Choice>) -> String {
        let names: Vec<_> = choices.map(|choice| self.id(choice)).collect();
        format!("choose from: {}", names.join(", "))
    }
}

/// The letters and digits of a name, in lower case.
fn letters(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

#[cfg(test)]
mod tests;
