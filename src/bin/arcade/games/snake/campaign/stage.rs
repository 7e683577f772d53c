//! A stage: a map file whose header also gives its goal and its rules.

use std::path::Path;
use std::rc::Rc;

use clap::ValueEnum;

use crate::games::snake::level::Level;
use crate::games::snake::lineup::Lineup;
use crate::games::snake::map::{Map, file};
use crate::games::snake::round::Setup;
use crate::games::snake::rules::{Goal, ItemKind, Rules};
use crate::storage::ParseError;

/// One stage of the campaign.
#[derive(Clone, Debug)]
pub struct Stage {
    pub map: Rc<Map>,
    /// What is new in it, in a sentence or two.
    pub idea: String,
    /// How many cells from their heads the players can see walls, if not all the way.
    pub sight: Option<i32>,
    /// The most moves that win the star for speed.
    pub par: usize,
    /// The same in every try, so that moves can be compared.
    seed: u64,
    level: Level,
    rivals: usize,
    rules: Rules,
}

impl Stage {
    /// Reads the text of a stage's file.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let map = Rc::new(file::parse(text, Path::new("stage"))?.map);
        let mut stage = Self {
            map,
            idea: String::new(),
            sight: None,
            par: 0,
            seed: 0,
            level: Level::Easy,
            rivals: 0,
            rules: Rules::CLASSIC,
        };
        for (line, (name, value)) in
            (1..).zip(text.lines()).filter_map(|(n, line)| Some((n, line.split_once('=')?)))
        {
            let cause = || ParseError::at(line, format!("this is no valid `{}`", name.trim()));
            stage.set(name.trim(), value.trim()).ok_or_else(cause)?;
        }
        Ok(stage)
    }

    /// Takes one line of the header, unless it is no good.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "name" => {}
            "idea" => self.idea = value.into(),
            "sight" => self.sight = Some(value.parse().ok()?),
            "par" => self.par = value.parse().ok()?,
            "seed" => self.seed = value.parse().ok()?,
            "level" => self.level = Level::from_str(value, false).ok()?,
            "rivals" => self.rivals = value.parse().ok()?,
            _ => self.rules.set(name, value)?,
        }
        Some(())
    }

    /// A round of it for so many people.
    pub fn setup(&self, people: usize) -> Setup {
        let roles = Lineup { people, bots: self.rivals }.roles();
        let rules = Rules { team: people, ..self.rules.clone() };
        Setup { map: self.map.clone(), level: self.level, seed: self.seed, roles, rules }
    }

    /// The item that it introduces, if it has only one kind.
    pub fn only_item(&self) -> Option<ItemKind> {
        self.rules.items.first().copied().filter(|_| self.rules.items.len() == 1)
    }

    /// The goal, as a sentence that tells the player what to do.
    pub fn goal_text(&self) -> String {
        let goal = match self.rules.goal {
            Some(Goal::Eat(count)) => format!("Eat {count} apples"),
            Some(Goal::Race(count)) => format!("Be first to eat {count} apples"),
            Some(Goal::Score(points)) => format!("Score {points} points"),
            Some(Goal::Survive(steps)) => format!("Stay alive for {steps} moves"),
            Some(Goal::Outlast) | None => "Be the last snake alive".into(),
        };
        match self.rules.limit {
            Some(steps) => format!("{goal} in {steps} moves."),
            None => format!("{goal}."),
        }
    }
}
