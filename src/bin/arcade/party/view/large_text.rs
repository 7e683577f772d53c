//! Codes and commands in large letters. Unlike the engine's, these have lower case, since a password
//! has to be typed as it is shown.

use arcade::{Canvas, Color};

/// The dots down a character, and across a space.
const DOTS_HIGH: i32 = 8;
const SPACE_DOTS: i32 = 2;
/// The most pixels across a dot.
const LARGEST_DOT: i32 = 4;

/// Some characters, and the rows of their dots, with a space between one character and the next.
const FONT: [(&str, [&str; DOTS_HIGH as usize]); 5] = [
    (
        "abcdefghijklm",
        [
            ".... #... .... ...# .... ..## .... #... # ..# #... #. .....",
            ".... #... .... ...# .... .#.. .... #... . ... #... #. .....",
            ".##. ###. .### .### .##. #### .### ###. # ..# #..# #. ####.",
            "...# #..# #... #..# #..# .#.. #..# #..# # ..# #.#. #. #.#.#",
            ".### #..# #... #..# #### .#.. #..# #..# # ..# ##.. #. #.#.#",
            "#..# #..# #... #..# #... .#.. .### #..# # ..# #.#. #. #.#.#",
            ".### ###. .### .### .### .#.. ...# #..# # #.# #..# .# #.#.#",
            ".... .... .... .... .... .... ###. .... . .#. .... .. .....",
        ],
    ),
    (
        "nopqrstuvwxyz",
        [
            ".... .... .... .... ... .... .#. .... ..... ..... ..... .... ....",
            ".... .... .... .... ... .... .#. .... ..... ..... ..... .... ....",
            "###. .##. ###. .### #.# .### ### #..# #...# #...# #...# #..# ####",
            "#..# #..# #..# #..# ##. #... .#. #..# #...# #...# .#.#. #..# ..#.",
            "#..# #..# #..# #..# #.. .##. .#. #..# .#.#. #.#.# ..#.. #..# .#..",
            "#..# #..# ###. .### #.. ...# .#. #..# .#.#. #.#.# .#.#. .### #...",
            "#..# .##. #... ...# #.. ###. ..# .### ..#.. .#.#. #...# ...# ####",
            ".... .... #... ...# ... .... ... .... ..... ..... ..... ###. ....",
        ],
    ),
    (
        "ABCDEFGHIJKLM",
        [
            ".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
            "#..# #..# #... #..# #... #... #... #..# .#. ...# #..# #... ##.##",
            "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... #.#.#",
            "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
            "#..# #..# #... #..# #... #... #..# #..# .#. ...# #.#. #... #...#",
            "#..# #..# #... #..# #... #... #..# #..# .#. #..# #..# #... #...#",
            "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#",
            ".... .... .... .... .... .... .... .... ... .... .... .... .....",
        ],
    ),
    (
        "NOPQRSTUVWXYZ",
        [
            "#..# .###. ###. .##. ###. .### ##### #..# #...# #...# #...# #...# ####",
            "##.# #...# #..# #..# #..# #... ..#.. #..# #...# #...# #...# #...# ...#",
            "##.# #...# #..# #..# #..# #... ..#.. #..# #...# #...# .#.#. .#.#. ..#.",
            "#.## #...# ###. #..# ###. .##. ..#.. #..# #...# #.#.# ..#.. ..#.. .#..",
            "#.## #...# #... #..# #.#. ...# ..#.. #..# .#.#. #.#.# .#.#. ..#.. #...",
            "#..# #...# #... #.## #..# ...# ..#.. #..# .#.#. ##.## #...# ..#.. #...",
            "#..# .###. #... .##. #..# ###. ..#.. .##. ..#.. #...# #...# ..#.. ####",
            ".... ..... .... ...# .... .... ..... .... ..... ..... ..... ..... ....",
        ],
    ),
    (
        "0123456789.:-_@",
        [
            ".##. .#. .##. ###. #..# #### .##. #### .##. .##. . . ... .... .####.",
            "#..# ##. #..# ...# #..# #... #... ...# #..# #..# . . ... .... #....#",
            "#.## .#. ...# ...# #..# ###. #... ...# #..# #..# . # ... .... #.##.#",
            "##.# .#. ..#. .##. #### ...# ###. ..#. .##. .### . . ... .... #.##.#",
            "#..# .#. .#.. ...# ...# ...# #..# .#.. #..# ...# . . ### .... #.###.",
            "#..# .#. #... ...# ...# ...# #..# .#.. #..# ...# . # ... .... #.....",
            ".##. ### #### ###. ...# ###. .##. .#.. .##. .##. # . ... .... .####.",
            ".... ... .... .... .... .... .... .... .... .... . . ... #### ......",
        ],
    ),
];

/// Text at a size at which it fits.
pub struct LargeText<'a> {
    text: &'a str,
    /// The pixels across a dot, and down it.
    dot: i32,
}

impl<'a> LargeText<'a> {
    /// Text as large as fits so many rows of a canvas, unless it cannot fit or the font lacks one
    /// of its characters.
    pub fn fit(canvas: &Canvas, text: &'a str, rows: i32) -> Option<Self> {
        let dots = dots_across(text)?;
        // ASCII has no good half blocks.
        let sizes = (1..=LARGEST_DOT).filter(|dot| dot % 2 == 0 || !canvas.profile().is_ascii());
        let mut sizes = sizes.rev().map(|dot| Self { text, dot });
        sizes.find(|large| dots * large.dot <= canvas.width() && large.rows() <= rows)
    }

    /// The rows that it takes.
    pub fn rows(&self) -> i32 {
        DOTS_HIGH * self.dot / 2
    }

    /// Draws it in the middle of the rows from `y`, with the colour of each character by its place.
    pub fn draw(&self, canvas: &mut Canvas, y: i32, color: impl Fn(usize) -> Color) {
        let (dot, width) = (self.dot, canvas.width());
        let mut x = (width - dots_across(self.text).unwrap_or(0) * dot) / 2;
        let mut area = canvas.region(0, y, width, self.rows());
        let mut pixels = area.pixels();
        for (place, c) in self.text.char_indices() {
            for (row, dots) in (0..).zip(glyph(c).unwrap_or_default()) {
                for (column, _) in dots.match_indices('#') {
                    pixels.rect(x + column as i32 * dot, row * dot, dot, dot, color(place));
                }
            }
            x += advance(c).unwrap_or(0) * dot;
        }
    }
}

/// The rows of a character's dots, if the font has it.
fn glyph(c: char) -> Option<[&'static str; DOTS_HIGH as usize]> {
    let (place, rows) = FONT.iter().find_map(|(names, rows)| Some((names.find(c)?, rows)))?;
    Some(rows.map(|row| row.split(' ').nth(place).unwrap_or_default()))
}

/// The dots from a character to the next.
fn advance(c: char) -> Option<i32> {
    Some(1 + if c == ' ' { SPACE_DOTS } else { glyph(c)?[0].len() as i32 })
}

/// The dots across some text.
fn dots_across(text: &str) -> Option<i32> {
    text.chars().map(advance).sum::<Option<i32>>().map(|dots| dots - 1)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_character_is_a_rectangle_of_dots_like_no_other() {
        let mut seen = HashSet::new();
        for c in FONT.iter().flat_map(|(names, _)| names.chars()) {
            let rows = glyph(c).unwrap();
            assert!(rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len()), "{c}");
            assert!(seen.insert(rows), "{c}");
        }
        assert_eq!((dots_across("a i"), dots_across("é")), (Some(9), None));
    }
}
