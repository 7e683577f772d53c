//! The code of docs/writing-a-game.md, compiled and run.

#[allow(dead_code, reason = "the game's `main` needs a terminal")]
mod game;
#[cfg(feature = "save")]
mod recipes;

#[test]
fn the_guide_holds_exactly_this_code() {
    let guide = include_str!("../../../docs/writing-a-game.md");
    let blocks = guide.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    assert_eq!(blocks.collect::<Vec<_>>().join("\n"), include_str!("game.rs"));
}
