//! What a round may change of the classic rules, and how files spell that.

use std::fmt;
use std::ops::RangeInclusive;

use super::items::ItemKind;
use crate::games::snake::map::MAX_SNAKES;

/// The most foods on a board at once.
pub const MAX_FOODS: usize = 20;
/// The most of any other number in the rules.
const MAX_NUMBER: usize = 100_000;

/// What the players' team has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// So many foods.
    Eat(usize),
    /// So many foods, before any one rival has as many.
    Race(usize),
    /// So many points.
    Score(usize),
    /// So many steps.
    Survive(usize),
    /// Be alive when no rival is.
    Outlast,
}

impl Goal {
    /// The goal that a file means by some text.
    fn parse(text: &str) -> Option<Self> {
        let Some((word, count)) = text.split_once(' ') else {
            return (text == "outlast").then_some(Self::Outlast);
        };
        let count = number(count, 1..=MAX_NUMBER)?;
        let counted = [Self::Eat, Self::Race, Self::Score, Self::Survive].map(|goal| goal(count));
        counted.into_iter().find(|goal| goal.to_string() == format!("{word} {count}"))
    }
}

/// The goal as files spell it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Eat(count) => write!(f, "eat {count}"),
            Self::Race(count) => write!(f, "race {count}"),
            Self::Score(points) => write!(f, "score {points}"),
            Self::Survive(steps) => write!(f, "survive {steps}"),
            Self::Outlast => write!(f, "outlast"),
        }
    }
}

/// The rules of a round. [`Rules::CLASSIC`] is the first edition, and all others are the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The foods on the board at once.
    pub foods: usize,
    /// The items that may appear.
    pub items: Vec<ItemKind>,
    /// The segments that a food adds.
    pub growth: usize,
    /// The steps after which every snake gains a segment, if they grow unfed.
    pub grows_every: Option<usize>,
    /// What ends the round, in place of there being one snake left.
    pub goal: Option<Goal>,
    /// The snakes, from the first, that share the goal.
    pub team: usize,
    /// The steps within which the goal has to be reached.
    pub limit: Option<usize>,
}

impl Rules {
    pub const CLASSIC: Self = Self {
        foods: 1,
        items: Vec::new(),
        growth: 1,
        grows_every: None,
        goal: None,
        team: 1,
        limit: None,
    };
    /// The latest edition. A change that alters any game needs a new one, beside the others.
    pub const LATEST_EDITION: u32 = 2;

    /// The edition that these rules belong to.
    pub fn edition(&self) -> u32 {
        if *self == Self::CLASSIC { 1 } else { 2 }
    }

    /// Each rule's name and value, as files spell them.
    pub fn entries(&self) -> [(&'static str, String); 7] {
        let or_none =
            |value: Option<String>| value.filter(|v| !v.is_empty()).unwrap_or("none".into());
        let items: Vec<_> = self.items.iter().map(|kind| kind.id()).collect();
        [
            ("foods", self.foods.to_string()),
            ("items", or_none(Some(items.join(" ")))),
            ("growth", self.growth.to_string()),
            ("grows-every", or_none(self.grows_every.map(|steps| steps.to_string()))),
            ("goal", or_none(self.goal.map(|goal| goal.to_string()))),
            ("team", self.team.to_string()),
            ("limit", or_none(self.limit.map(|steps| steps.to_string()))),
        ]
    }

    /// Sets a rule as a file spells it, unless the name or the value is no good.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let kind = |id| ItemKind::ALL.into_iter().find(|kind| kind.id() == id);
        match (name, value) {
            ("items", "none") => self.items.clear(),
            ("grows-every", "none") => self.grows_every = None,
            ("goal", "none") => self.goal = None,
            ("limit", "none") => self.limit = None,
            ("foods", _) => self.foods = number(value, 1..=MAX_FOODS)?,
            ("items", _) => {
                self.items =
                    value.splitn(ItemKind::ALL.len(), ' ').map(kind).collect::<Option<_>>()?
            }
            ("growth", _) => self.growth = number(value, 1..=MAX_NUMBER)?,
            ("grows-every", _) => self.grows_every = Some(number(value, 1..=MAX_NUMBER)?),
            ("goal", _) => self.goal = Some(Goal::parse(value)?),
            ("team", _) => self.team = number(value, 1..=MAX_SNAKES)?,
            ("limit", _) => self.limit = Some(number(value, 1..=MAX_NUMBER)?),
            _ => return None,
        }
        Some(())
    }
}

/// The number in a text, if it is within a range.
fn number(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.parse().ok().filter(|number| range.contains(number))
}
