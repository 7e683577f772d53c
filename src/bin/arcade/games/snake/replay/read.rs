//! Reads a replay file, and checks all of it.

use std::iter::Peekable;
use std::rc::Rc;
use std::str::Lines;

use super::checksum::game_checksum;
use super::{FORMAT, Replay, SIGNATURE, STRAIGHT_ON, role_word};
use crate::games::snake::level::Level;
use crate::games::snake::map::{Heading, MAX_HEIGHT, MAX_SNAKES, MAX_WIDTH, Map, Start, Tile};
use crate::games::snake::round::{Controller, Setup};
use crate::games::snake::rules::{Rules, Turns};
use crate::storage::checksum::checksum;
use crate::storage::{ParseError, printable};

/// The keywords of a replay's first two lines, each with the latest supported version.
const VERSIONS: [(&str, u32); 2] = [(SIGNATURE, FORMAT), ("rules", Rules::LATEST_EDITION)];

/// Reads the text of a replay file, and checks that its turns give the game that was recorded.
pub fn parse(text: &str) -> Result<Replay, ParseError> {
    let mut reader = Reader { lines: text.lines().peekable(), line: 0 };
    if !text.starts_with(SIGNATURE) {
        return Err(ParseError::at(1, "is not a replay: `arcade snake --record FILE` makes one"));
    }
    // Another version may have another kind of checksum.
    reader.version(SIGNATURE, "format", FORMAT)?;
    check_checksum(text)?;
    let mut rules = Rules::CLASSIC;
    if reader.version("rules", "rules", Rules::LATEST_EDITION)? > 1 {
        for (name, _) in rules.entries() {
            reader.one(name, |value| rules.set(name, value))?;
        }
    }
    let setup = reader.setup(rules)?;
    let turns = reader.turns(&setup)?;
    reader.one("checksum", Some)?;
    if reader.lines.next().is_some() {
        return Err(reader.damaged("nothing may follow the checksum"));
    }
    Ok(Replay { setup, turns })
}

/// Whether `text` is a replay with a newer format or rules version than this build supports.
pub fn is_newer(text: &str) -> bool {
    text.starts_with(SIGNATURE)
        && text.lines().zip(VERSIONS).any(|(line, (keyword, known))| {
            line.strip_prefix(keyword).and_then(|version| version.trim().parse().ok()) > Some(known)
        })
}

/// Verifies the checksum on the last line.
fn check_checksum(text: &str) -> Result<(), ParseError> {
    let last_line = text.lines().count();
    let with_checksum = text.rsplit_once("checksum ").filter(|(_, sum)| sum.ends_with('\n'));
    let Some((body, sum)) = with_checksum else {
        return Err(ParseError::at(
            last_line,
            "is truncated or damaged: it must end with a checksum",
        ));
    };
    if sum.trim_end() != checksum(body.bytes()) {
        return Err(ParseError::at(
            last_line,
            "is damaged or was edited: its checksum does not match",
        ));
    }
    Ok(())
}

/// A line parser: the remaining lines, and the number of the last one consumed.
struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
    line: usize,
}

impl<'a> Reader<'a> {
    /// An error on the line last taken.
    fn damaged(&self, cause: &str) -> ParseError {
        ParseError::at(self.line, format!("is damaged: {cause}"))
    }

    /// The value on the next line, if that has this keyword.
    fn take<T>(
        &mut self,
        keyword: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, ParseError> {
        let value =
            self.lines.peek().and_then(|line| line.strip_prefix(keyword)?.strip_prefix(' '));
        let Some(value) = value else { return Ok(None) };
        self.lines.next();
        self.line += 1;
        read(value).map(Some).ok_or_else(|| self.damaged(&format!("this is no valid `{keyword}`")))
    }

    /// The value on the next line, which must have this keyword.
    fn one<T>(
        &mut self,
        keyword: &str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let missing =
            ParseError::at(self.line + 1, format!("is damaged: a `{keyword}` line belongs here"));
        self.take(keyword, read)?.ok_or(missing)
    }

    /// The values of a run of lines with this keyword: at least one, and at most `most`.
    fn several<T>(
        &mut self,
        keyword: &str,
        most: usize,
        read: impl Fn(&'a str) -> Option<T>,
    ) -> Result<Vec<T>, ParseError> {
        let mut values = vec![self.one(keyword, &read)?];
        while let Some(value) = self.take(keyword, &read)? {
            if values.len() == most {
                return Err(self.damaged(&format!("there may be at most {most} `{keyword}` lines")));
            }
            values.push(value);
        }
        Ok(values)
    }

    /// Reads a version, which must be one that this program knows.
    fn version(&mut self, keyword: &str, what: &str, latest: u32) -> Result<u32, ParseError> {
        let version: u32 = self.one(keyword, |value| value.parse().ok())?;
        let cause =
            format!("has {what} version {version}, and this arcade knows only up to {latest}");
        if (1..=latest).contains(&version) {
            Ok(version)
        } else {
            Err(ParseError::at(self.line, cause))
        }
    }

    /// Reads the settings, the map and the snakes.
    fn setup(&mut self, rules: Rules) -> Result<Setup, ParseError> {
        let seed = self.one("seed", |value| value.parse().ok())?;
        let level =
            self.one("level", |id| Level::ALL.into_iter().find(|level| level.id() == id))?;
        let name = printable(self.one("map", Some)?);
        let rows: Vec<Vec<Tile>> = self.several("row", MAX_HEIGHT, |row| {
            let fits = (1..=MAX_WIDTH).contains(&row.len());
            fits.then(|| row.chars().map(Tile::from_symbol).collect())?
        })?;
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(self.damaged("the rows of the map differ in length"));
        }
        let snakes = self.several("seat", MAX_SNAKES, |line| read_snake(line, &rows))?;
        let (roles, starts): (_, Vec<Start>) = snakes.into_iter().unzip();
        if (1..starts.len()).any(|n| starts[..n].iter().any(|other| other.cell == starts[n].cell)) {
            return Err(self.damaged("two snakes start on one cell"));
        }
        let map = Rc::new(Map::new(name, rows[0].len(), rows.concat(), starts));
        Ok(Setup { map, level, seed, roles, rules })
    }

    /// Reads the steps, playing them to check each line's checksum.
    fn turns(&mut self, setup: &Setup) -> Result<Vec<Turns>, ParseError> {
        let mut game = setup.game();
        let mut all = Vec::new();
        while let Some((steps, sum)) = self.take("steps", |v| read_steps(v, setup.roles.len()))? {
            steps.iter().for_each(|&turns| game.step(turns));
            all.extend(steps);
            if game.steps() != all.len() || game_checksum(&game) != sum {
                let cause = format!("by step {} the game is not the one recorded", all.len());
                return Err(self.damaged(&cause));
            }
        }
        Ok(all)
    }
}

/// Reads a `seat` line's value, such as `person 8 6 >`, which must start on the floor.
fn read_snake(value: &str, rows: &[Vec<Tile>]) -> Option<(Controller, Start)> {
    let [role, x, y, arrow] = value.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let role = [Controller::Person, Controller::Bot]
        .into_iter()
        .find(|&known| role_word(known) == role)?;
    let (x, y): (usize, usize) = (x.parse().ok()?, y.parse().ok()?);
    let heading = Heading::from_arrow(arrow.parse().ok()?)?;
    let row = rows.get(y).filter(|row| row.get(x) == Some(&Tile::Floor))?;
    Some((role, Start { cell: y * row.len() + x, heading }))
}

/// Reads a word of turns for each snake, and the checksum that follows them.
fn read_steps(value: &str, snakes: usize) -> Option<(Vec<Turns>, &str)> {
    let (words, sum) = value.rsplit_once(' ')?;
    let words: Vec<&str> = words.splitn(snakes + 1, ' ').collect();
    if words.len() != snakes || words.iter().any(|word| word.len() != words[0].len()) {
        return None;
    }
    let mut steps = vec![Turns::default(); words[0].len()];
    for (id, word) in words.iter().enumerate() {
        for (turns, mark) in steps.iter_mut().zip(word.chars()) {
            turns[id] = if mark == STRAIGHT_ON { None } else { Some(Heading::from_arrow(mark)?) };
        }
    }
    Some((steps, sum))
}
