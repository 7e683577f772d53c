//! Reading one object as a question.

use super::choices::{self, Choice};
use super::node::{Member, TreeNode, Value};
use crate::questions::exact::table::list;
use crate::questions::names::{NameMeaning, Role, best, question_place};
use crate::questions::wording::ends_in_question_mark;
use crate::questions::{Answer, Doubt, Draft};

/// The keys under which an inner object usually has its text, the likeliest first.
const TEXT_KEYS: [&str; 9] =
    ["text", "answerText", "answer", "option", "choice", "content", "value", "name", "label"];

/// An object, with the meanings of its keys.
pub struct Record<'a> {
    pub node: &'a TreeNode<'a>,
    pub members: &'a [Member<'a>],
    pub meanings: Vec<NameMeaning>,
}

impl Record<'_> {
    /// Makes the object a draft, or says why it is none.
    pub fn draft(&self) -> Result<Draft, &'static str> {
        let mut draft =
            Draft { line: self.node.line, text: self.text(Role::Question), ..Draft::default() };
        Role::DETAILS.into_iter().for_each(|role| draft.set_detail(role, self.text(role)));
        let picture = self.get(Role::Picture).and_then(TreeNode::members);
        draft.has_picture = draft.has_picture.or(picture.map(|members| !members.is_empty()));
        draft.doubt = self.doubt();
        let choices = self.choices()?;
        let mut answers = self.values().filter(|&(role, _)| role == Role::Answer);
        let by_truth = answers.find_map(|(_, node)| choices::places_by_truth(node, choices.len()));
        let answer_count = self.get(Role::Answer).and_then(TreeNode::items).map_or(1, <[_]>::len);
        if answer_count > 1 && by_truth.is_none() {
            return Err("the question has several right answers");
        }
        let answer = self.text(Role::Answer);
        let marked: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].is_right).collect();
        let right = (Some(marked).filter(|marked| !marked.is_empty()))
            .or(by_truth)
            .or_else(|| choices::place_by_id(&choices, &answer).map(|place| vec![place]));
        draft.options = choices.into_iter().map(|choice| choice.text).collect();
        let wrong = self.wrong_answers();
        if draft.options.is_empty() && !wrong.is_empty() {
            return Ok(Draft { options: wrong, answer: Answer::Separate(answer), ..draft });
        }
        Ok(match right {
            Some(right) => Draft { answer: Answer::Marked(right), ..draft },
            None => draft.with_written_answer(&answer),
        })
    }

    /// What its keys leave open.
    fn doubt(&self) -> Option<Doubt> {
        let asks = |at: usize| self.members[at].1.scalar().is_some_and(ends_in_question_mark);
        let mut lists = [Role::OptionList, Role::WrongList]
            .into_iter()
            .filter_map(|role| self.get(role)?.scalar());
        let is_unclear = lists.any(|list| !list.is_empty() && !list.contains(['\n', '|', '[']));
        question_place(&self.meanings, asks)?.1.or(is_unclear.then_some(Doubt::SharedCell))
    }

    /// Each value, with its role.
    fn values(&self) -> impl Iterator<Item = (Role, &TreeNode<'_>)> {
        self.meanings.iter().zip(self.members).map(|(meaning, (_, node))| (meaning.role, node))
    }

    /// The value that plays a role.
    fn get(&self, role: Role) -> Option<&TreeNode<'_>> {
        best(&self.meanings, role).map(|at| &self.members[at].1)
    }

    /// The text that plays a role, or nothing.
    fn text(&self, role: Role) -> String {
        self.get(role).map(text_of).unwrap_or_default()
    }

    /// The options: a list, an object of them, or one under each of several keys.
    fn choices(&self) -> Result<Vec<Choice>, &'static str> {
        // `a` with no `b` is short for answers. Some languages have one word for one option and several.
        let short = || {
            self.get(Role::Option(Some(1))).filter(|_| self.get(Role::Option(Some(2))).is_none())
        };
        let singular =
            || self.get(Role::Option(None)).or_else(short).filter(|node| node.is_nested());
        Ok(match self.get(Role::OptionList).or_else(singular).map(|node| &node.value) {
            Some(Value::List(items)) => choices::listed(items)?,
            Some(Value::Object(members)) => choices::keyed(members),
            Some(Value::Text(list)) if !list.is_empty() => {
                list::split(list, None).into_iter().map(Choice::plain).collect()
            }
            _ => choices::lettered(&self.meanings, self.members),
        })
    }

    /// The wrong answers, where they stand apart from the right one.
    fn wrong_answers(&self) -> Vec<String> {
        let texts = self.values().flat_map(|(role, node)| match (role, &node.value) {
            (Role::Wrong | Role::WrongList, Value::List(items)) => {
                items.iter().map(text_of).collect()
            }
            (Role::WrongList, Value::Text(list)) if !list.is_empty() => list::split(list, None),
            (Role::Wrong, _) => vec![text_of(node)],
            _ => Vec::new(),
        });
        texts.collect()
    }
}

/// Whether a key such as `isCorrect` marks an option, rather than holding its text.
pub fn is_flag(key: &str) -> bool {
    let meaning = NameMeaning::of(key);
    meaning.role == Role::Answer && meaning.vagueness < 2
}

/// The text of a value, which may be wrapped as in `{"text": "..."}` or `["..."]`.
pub fn text_of(node: &TreeNode) -> String {
    node.scalar().map(String::from).or_else(|| wrapped(node).map(text_of)).unwrap_or_default()
}

/// The first item of a list, or the value that is an object's text.
pub fn wrapped<'a>(node: &'a TreeNode<'a>) -> Option<&'a TreeNode<'a>> {
    let holds_text = |key: &str| {
        matches!(NameMeaning::of(key).role, Role::Question | Role::Option(_) | Role::Answer)
            && !is_flag(key)
    };
    let other = || node.children().find(|(key, _)| key.is_empty() || holds_text(key));
    TEXT_KEYS.iter().find_map(|key| node.get(key)).or_else(|| Some(other()?.1))
}
