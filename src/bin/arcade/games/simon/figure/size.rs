//! The sizes that Simon comes in. Every line of art has an odd width, and is drawn centred.

/// Simon in one size: his art and his measurements.
pub struct Figure {
    /// The outline of the head, in an odd number of rows.
    pub(super) head: &'static [&'static str],
    /// The columns from the middle of the head to its side.
    pub(super) radius: i32,
    /// The rows that a hanging arm or a leg takes.
    pub(super) limb: i32,
    /// The row under the bow tie in which a hanging arm starts.
    pub(super) shoulder: i32,
    pub(super) hair: &'static str,
    pub(super) bow_tie: &'static str,
    pub(super) fist: &'static str,
    pub(super) cheek: &'static str,
    /// The art for each of [`Eyes`](super::Eyes), in order.
    pub(super) eyes: [&'static str; 3],
    /// The art for each of [`Mouth`](super::Mouth), in order.
    pub(super) mouths: [&'static str; 5],
    /// The columns out from the middle, and rows up from the bow tie, of each eye's top row.
    pub(super) eye_at: (i32, i32),
    /// The same for each cheek. The mouth starts on the cheeks' row.
    pub(super) cheek_at: (i32, i32),
}

impl Figure {
    /// The largest size that fits, or else the smallest.
    pub fn fitting(width: i32, height: i32) -> &'static Self {
        let fits = |size: &&Self| size.width() <= width && size.height() <= height;
        [&LARGE, &MEDIUM].into_iter().find(fits).unwrap_or(&SMALL)
    }

    /// The columns that the widest pose takes.
    pub fn width(&self) -> i32 {
        2 * (self.radius + self.head_rows() + 3) + 1
    }

    /// The rows from the hair to the feet.
    pub fn height(&self) -> i32 {
        self.rows_above_tie() + 2 * self.limb + 2
    }

    /// The rows of the head's outline.
    pub(super) fn head_rows(&self) -> i32 {
        self.head.len() as i32
    }

    /// The rows of the head and the hair.
    pub(super) fn rows_above_tie(&self) -> i32 {
        self.head_rows() + 1
    }
}

/// For a window of 80x24, and for plain text.
#[rustfmt::skip]
pub const SMALL: Figure = Figure {
    head: &[
        r"  .-'''''-.  ",
        r" /         \ ",
        r"|           |",
        r"|           |",
        r" '-._____.-' ",
    ],
    radius: 6,
    limb: 2,
    shoulder: 1,
    hair: r"\|/",
    bow_tie: ">o<",
    fist: "o",
    cheek: "*",
    eyes: ["O", "^", "-"],
    mouths: ["u", r"\_/", "_", "~", "n"],
    eye_at: (2, 3),
    cheek_at: (4, 2),
};

#[rustfmt::skip]
const MEDIUM: Figure = Figure {
    head: &[
        r"    _.-'''''-._    ",
        r"  .'           '.  ",
        r" /               \ ",
        r"|                 |",
        r"|                 |",
        r" \               / ",
        r"  '-.._______..-'  ",
    ],
    radius: 9,
    limb: 4,
    shoulder: 2,
    hair: r"\\|//",
    bow_tie: "|>o<|",
    fist: "O",
    cheek: "///",
    eyes: ["_\n(@)", "\n/^\\", "\n'-'"],
    mouths: ["\n'-'", "\n'.___.'", "___", "\n~~~", "\n.-."],
    eye_at: (4, 5),
    cheek_at: (5, 3),
};

#[rustfmt::skip]
const LARGE: Figure = Figure {
    head: &[
        r"       _..--'''''--.._       ",
        r"    .-'               '-.    ",
        r"  .'                     '.  ",
        r" /                         \ ",
        r"|                           |",
        r"|                           |",
        r"|                           |",
        r" \                         / ",
        r"  '.                     .'  ",
        r"    '-._             _.-'    ",
        r"        ''---...---''        ",
    ],
    radius: 14,
    limb: 6,
    shoulder: 2,
    hair: r"\\\|///",
    bow_tie: "|>(o)<|",
    fist: "(_)",
    cheek: "///",
    eyes: [".-.\n(@@ )\n'-'", "\n.-.\n'   '", "\n.   .\n'-'"],
    mouths: ["\n'.___.'", "._______.\n\\       /\n'-...-'", "\n-----", "\n~-~-~", "\n.---.\n'     '"],
    eye_at: (6, 8),
    cheek_at: (9, 5),
};
