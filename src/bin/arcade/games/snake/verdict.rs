//! A round's result, in words.

use super::rules::{Cause, Game, Outcome, Snake};

/// What became of a snake, such as `hit a wall`. `names` are those of the snakes.
pub fn ending(game: &Game, snake: &Snake, names: &[String]) -> String {
    match snake.crash.map(|crash| crash.cause) {
        Some(Cause::Wall) => "hit a wall".into(),
        Some(Cause::Itself) => "ran into itself".into(),
        Some(Cause::Body(id)) => format!("ran into {}", names[id]),
        Some(Cause::HeadOn(id)) => format!("hit {} head on", names[id]),
        None if game.outcome().is_none() => "stopped early".into(),
        None if game.foods().is_empty() => "filled the board".into(),
        None => "survived".into(),
    }
}

/// Who won, such as `Player 1 wins`, if anyone did or it was a draw.
pub fn headline(game: &Game, names: &[String]) -> Option<String> {
    match game.outcome()? {
        Outcome::Won(id) => Some(format!("{} wins", names[id])),
        Outcome::Draw => Some("It is a draw".into()),
        Outcome::Cleared => Some("The goal is reached".into()),
        Outcome::Lost if !game.sides().0.iter().any(Snake::is_alive) => None,
        Outcome::Lost if game.rules().limit == Some(game.steps()) => Some("Out of moves".into()),
        Outcome::Lost => Some("A rival got there first".into()),
    }
}

/// The line that a round leaves on the normal screen, finished or not.
pub fn result_line(game: &Game, names: &[String]) -> String {
    if game.rules().goal.is_some() {
        let score: u32 = game.sides().0.iter().map(|snake| snake.score).sum();
        let ending = match game.outcome() {
            Some(Outcome::Cleared) => "cleared",
            Some(_) => "not cleared",
            None => "stopped early",
        };
        return format!("Snake: {} {ending}, score {score}", game.map().name);
    }
    if let [snake] = game.snakes() {
        return format!("Snake: score {}, {}", snake.score, ending(game, snake, names));
    }
    let scores: Vec<_> = game.snakes().iter().map(|snake| snake.score.to_string()).collect();
    let ending = match game.outcome() {
        Some(Outcome::Won(id)) => format!("{} wins", names[id]),
        Some(_) => "a draw".into(),
        None => "stopped early".into(),
    };
    format!("Snake: {ending}, score {}", scores.join("-"))
}
