//! The colours and glyphs of the board.

use arcade::{ColorDepth, Profile, Style};

use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::rules::{Gain, ItemKind, Snake};
use crate::shell::theme::{HUES, Role};

/// The glyphs of each snake's head and body, where there are no blocks of colour.
pub const HEADS: [char; MAX_SNAKES] = ['@', '&', '%', '$'];
pub const BODIES: [char; MAX_SNAKES] = ['o', 'x', '+', '='];
pub const FOOD: Role = Role::Apple;
/// The two halves of a portal's ring at the standard scale.
pub const PORTAL: [char; 2] = ['❨', '❩'];
/// Each eye of a snake that has crashed.
pub const CRASHED_EYE: char = '×';

/// The colours of a board's walls, and of its two kinds of floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub wall: Role,
    pub floors: [Role; 2],
}

impl Scenery {
    /// The colours outside the campaign.
    pub const USUAL: Self = Self { wall: Role::Wall, floors: [Role::Floor, Role::OtherFloor] };
}

/// The colours of one snake.
#[derive(Clone, Copy)]
pub struct Skin {
    pub head: Role,
    pub body: Role,
}

impl Skin {
    /// The colours of a snake that replays a best run.
    pub fn of_best_run(id: usize) -> Self {
        Self { head: Role::WeakHue(id), body: Role::BestRun }
    }

    /// How a snake looks just now. A head that has crashed may be lit by a flash.
    pub fn of(id: usize, snake: &Snake, is_flashing: bool) -> Self {
        // A ghost blinks as its time runs out.
        let is_pale = snake.ghost_steps > 12 || snake.ghost_steps % 4 >= 2;
        let body = if is_pale { Role::Ghost } else { Role::Hue(id) };
        match snake.crash {
            Some(_) if is_flashing => Self { head: Role::Notice, body },
            Some(_) => Self { head: Role::Bad, body },
            None => Self { head: Role::StrongHue(id), body },
        }
    }
}

/// The style of a snake's name.
pub fn text(id: usize) -> Style {
    Role::Hue(id).text().bold()
}

/// Whether a terminal can show the board as blocks of colour.
pub fn has_blocks(profile: Profile) -> bool {
    !profile.is_ascii() && profile.colors() != ColorDepth::Monochrome
}

/// The colour of a pair of portals. The first letters get the hues that no snake uses.
pub fn portal(letter: char) -> Role {
    Role::Hue((HUES - 1) * (letter as usize - 'A' as usize + 1))
}

/// Whether a terminal has the colours and the symbols to show things as pictures, not as letters.
pub fn has_pictures(profile: Profile) -> bool {
    has_blocks(profile) && profile.has_block_elements()
}

/// An item's colour.
pub fn item_color(kind: ItemKind) -> Role {
    match kind {
        ItemKind::Fruit => Role::Gold,
        ItemKind::Shrink => Role::Hue(3),
        ItemKind::Slow => Role::Accent,
        ItemKind::Ghost => Role::Ghost,
        ItemKind::Double => Role::Hue(4),
    }
}

/// An item's two characters on a terminal.
pub fn item_sign(kind: ItemKind, profile: Profile) -> &'static str {
    let (picture, letters) = match kind {
        ItemKind::Fruit => ("●✦", "{}"),
        ItemKind::Shrink => ("►◄", "><"),
        ItemKind::Slow => ("❄ ", "zz"),
        ItemKind::Ghost => ("☻ ", "()"),
        ItemKind::Double => ("◆◆", "x2"),
    };
    if has_pictures(profile) { picture } else { letters }
}

/// The colour of text about an item. Gold and a ghost's colour are too pale to read on some themes.
pub fn item_text_color(kind: ItemKind) -> Role {
    match kind {
        ItemKind::Fruit => Role::Notice,
        ItemKind::Ghost => Role::Faint,
        _ => item_color(kind),
    }
}

/// The colour of a food or an item that a snake took.
pub fn gain_color(gain: Gain) -> Role {
    gain.item.map_or(FOOD, item_color)
}
