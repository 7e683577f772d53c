//! Reading one object as a question.

use super::choices::{self, Choice};
use super::node::{Member, TreeNode, Value};
use crate::questions::draft::SEVERAL_PICTURES;
use crate::questions::exact::table::list;
use crate::questions::names::{NameMeaning, Role, best, best_answer, question_place};
use crate::questions::typing::MAX_SPELLINGS;
use crate::questions::wording::{ends_in_question_mark, is_placeholder};
use crate::questions::{Answer, Doubt, Draft, items_cell};

/// The keys under which an inner object usually has its text, the likeliest first.
const TEXT_KEYS: [&str; 9] =
    ["text", "answerText", "answer", "option", "choice", "content", "value", "name", "label"];

/// The keys under which an object that describes a picture has its path.
const PATH_KEYS: [&str; 4] = ["src", "path", "file", "url"];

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
        if self.get(Role::Picture).and_then(TreeNode::items).is_some_and(|all| all.len() > 1) {
            return Err(SEVERAL_PICTURES);
        }
        Role::DETAILS.into_iter().for_each(|role| draft.set_detail(role, self.detail(role)));
        draft.doubt = self.doubt();
        let choices = self.choices()?;
        let mut flags = self.values().filter(|&(role, _)| role == Role::Answer);
        let by_truth = flags.find_map(|(_, node)| choices::places_by_truth(node, choices.len()));
        let answers = self.answers();
        let by_id = answers.iter().map(|answer| choices::place_by_id(&choices, answer));
        let marked: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].is_right).collect();
        let right = (Some(marked).filter(|marked| !marked.is_empty()))
            .or(by_truth)
            .or_else(|| by_id.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty()));
        draft.options = choices.into_iter().map(|choice| choice.text).collect();
        let wrong = self.wrong_answers();
        if draft.options.is_empty() && wrong.iter().any(|text| !text.is_empty()) {
            return Ok(Draft { options: wrong, ..draft }.with_separate_answers(answers));
        }
        draft.has_unread_value = !draft.has_options() && self.has_unread_value();
        Ok(match right {
            Some(right) => Draft { answer: Answer::Marked(right), ..draft },
            None => draft.with_written_answers(answers),
        })
    }

    /// The value that plays one of [`Role::DETAILS`], as a table's cell would hold it.
    fn detail(&self, role: Role) -> String {
        let Some(node) = self.get(role) else { return String::new() };
        if role == Role::Picture && node.members().is_some() {
            let address = PATH_KEYS.iter().find_map(|key| node.get(key));
            return address
                .or(node.children().next().map(|(_, first)| first))
                .map(text_of)
                .unwrap_or_default();
        }
        if [Role::Spellings, Role::Tolerance].contains(&role) && node.items().is_some() {
            return items_cell(&Vec::from_iter(texts_of(node).iter().map(String::as_str)));
        }
        text_of(node)
    }

    /// The answer, or each of a list of them.
    fn answers(&self) -> Vec<String> {
        best_answer(&self.meanings).map(|at| texts_of(&self.members[at].1)).unwrap_or_default()
    }

    /// Whether it has a list or a text that could be options, under a key that is not read.
    fn has_unread_value(&self) -> bool {
        let answer = best_answer(&self.meanings);
        self.values().enumerate().any(|(at, (role, node))| {
            let is_unread = role == Role::Unknown || role == Role::Answer && Some(at) != answer;
            is_unread && node.scalar().is_none_or(|text| !is_placeholder(text))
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

/// The text of any value, or of each item of a list, up to one more than a question can use.
fn texts_of(node: &TreeNode) -> Vec<String> {
    node.items().map_or_else(
        || vec![text_of(node)],
        |items| items.iter().take(MAX_SPELLINGS + 1).map(text_of).collect(),
    )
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
