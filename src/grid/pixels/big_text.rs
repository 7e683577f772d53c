//! Text in large letters.

use super::Pixels;
use crate::grid::Color;

/// The dots from one character to the next.
const PITCH: usize = 6;
/// The dots down a character.
const DOTS_HIGH: usize = 5;

/// Some characters, and the five rows of their dots.
const FONT: [(&str, [&str; DOTS_HIGH]); 4] = [
    (
        "ABCDEFGHIJKLM",
        [
            " ###  ####   #### ####  ##### #####  #### #   # #####   ### #   # #     #   # ",
            "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ",
            "##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # ",
            "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # ",
            "#   # ####   #### ####  ##### #      ###  #   # #####  ###  #   # ##### #   # ",
        ],
    ),
    (
        "NOPQRSTUVWXYZ",
        [
            "#   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # ##### ",
            "##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  ",
            "# # # #   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #   ",
            "#  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #    ",
            "#   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   ##### ",
        ],
    ),
    (
        "0123456789",
        [
            " ###    #   ####  ####  #  #  #####  ###  #####  ###   ###  ",
            "#  ##  ##       #     # #  #  #     #         # #   # #   # ",
            "# # #   #    ###   ###  ##### ####  ####     #   ###   #### ",
            "##  #   #   #         #    #      # #   #   #   #   #     # ",
            " ###   ###  ##### ####     #  ####   ###    #    ###   ###  ",
        ],
    ),
    (
        ".,:!-+/?'",
        [
            "                    #                   #  ###    #   ",
            "              #     #           #      #  #   #   #   ",
            "                    #    ###   ###    #     ##        ",
            "        #     #                 #    #                ",
            "  #    #            #               #       #         ",
        ],
    ),
];

/// The width and height in pixels of [big text](Pixels::big_text) with dots of this size, without
/// the gap after its last character.
///
/// ```
/// assert_eq!(arcade::big_text_size("Go!", (2, 1)), (34, 5));
/// assert_eq!(arcade::big_text_size("", (2, 1)), (0, 5));
/// ```
pub fn big_text_size(text: &str, dot: (i32, i32)) -> (i32, i32) {
    let dots_across = (text.chars().count() * PITCH).saturating_sub(1);
    (step(0, dots_across, dot.0.max(0)), step(0, DOTS_HIGH, dot.1.max(0)))
}

/// The pixel that lies so many dots of one size after another.
fn step(from: i32, dots: usize, size: i32) -> i32 {
    from.saturating_add(size.saturating_mul(dots.try_into().unwrap_or(i32::MAX)))
}

impl Pixels<'_> {
    /// Draws text in capitals of five by five dots, a dot apart, and returns the column after it.
    /// Each dot is `dot` pixels wide and high. [`big_text_size`] measures it.
    ///
    /// It has the letters A to Z, digits and `.,:!-+/?'`. Any other character leaves a gap.
    ///
    /// ```
    /// # use arcade::{Canvas, Color};
    /// fn draw_title(canvas: &mut Canvas) {
    ///     let end = canvas.pixels().big_text(0, 0, "Go!", (2, 2), Color::YELLOW);
    ///     assert_eq!(end, 3 * 6 * 2);
    /// }
    /// ```
    pub fn big_text(&mut self, x: i32, y: i32, text: &str, dot: (i32, i32), color: Color) -> i32 {
        text.chars().fold(x, |x, c| {
            let find = |(names, _): &(&str, _)| names.find(c.to_ascii_uppercase());
            if let Some((place, rows)) = FONT.iter().find_map(|part| Some((find(part)?, part.1))) {
                for (row, dots) in rows.iter().enumerate() {
                    for (column, _) in dots[place * PITCH..][..PITCH].match_indices('#') {
                        self.rect(step(x, column, dot.0), step(y, row, dot.1), dot.0, dot.1, color);
                    }
                }
            }
            step(x, PITCH, dot.0)
        })
    }
}
