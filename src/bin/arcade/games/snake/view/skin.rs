//! The colours and glyphs of the board.

use arcade::{ColorDepth, Profile, Style};

use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::rules::{ItemKind, Snake};
use crate::shell::theme::{HUES, Role};

/// The glyphs of each snake's head and body, where there are no blocks of colour.
pub const HEADS: [char; MAX_SNAKES] = ['@', '&', '%', '$'];
pub const BODIES: [char; MAX_SNAKES] = ['o', 'x', '+', '='];
pub const FOOD: Role = Role::Bad;

/// The colours of one snake.
#[derive(Clone, Copy)]
pub struct Skin {
    pub head: Role,
    /// Its two kinds of stripe.
    pub body: [Role; 2],
}

impl Skin {
    /// How a snake looks just now. A head that has crashed may be lit by a flash.
    pub fn of(id: usize, snake: &Snake, is_flashing: bool) -> Self {
        // A ghost blinks as its time runs out.
        let is_pale = snake.ghost_steps > 12 || snake.ghost_steps % 4 >= 2;
        match snake.crash {
            Some(_) => Self {
                head: if is_flashing { Role::Text } else { Role::Bad },
                body: [Role::WeakHue(id); 2],
            },
            None if is_pale => Self { head: Role::StrongHue(id), body: [Role::Faint, Role::Frame] },
            None => Self { head: Role::StrongHue(id), body: [Role::Hue(id), Role::WeakHue(id)] },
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

/// The colour of a pair of portals. The first have those that no snake has.
pub fn portal(letter: char) -> Role {
    Role::Hue((HUES - 1) * (letter as usize - 'A' as usize + 1))
}

/// An item's sign and colour.
pub const fn item(kind: ItemKind) -> (&'static str, Role) {
    match kind {
        ItemKind::Fruit => ("{}", Role::Notice),
        ItemKind::Shrink => ("><", Role::Hue(3)),
        ItemKind::Slow => ("zz", Role::Accent),
        ItemKind::Ghost => ("()", Role::Faint),
        ItemKind::Double => ("x2", Role::Hue(4)),
    }
}
