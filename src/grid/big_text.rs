//! Text in large letters.

use super::{Color, Pixels};

/// The dots from one character to the next.
const PITCH: usize = 6;

/// Some characters, and the five rows of their dots.
const FONT: [(&str, [&str; 5]); 4] = [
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
        ".,:!-+/?",
        [
            "                    #                   #  ###  ",
            "              #     #           #      #  #   # ",
            "                    #    ###   ###    #     ##  ",
            "        #     #                 #    #          ",
            "  #    #            #               #       #   ",
        ],
    ),
];

impl Pixels<'_> {
    /// Draws text in capitals of five by five dots, a dot apart, and returns the column after it.
    /// Each dot is `dot` pixels wide and high.
    ///
    /// It has the letters A to Z, digits and `.,:!-+/?`. Any other character leaves a gap.
    ///
    /// ```
    /// # use arcade::{Canvas, Color};
    /// fn draw_title(canvas: &mut Canvas) {
    ///     let end = canvas.pixels().big_text(0, 0, "Go!", (2, 2), Color::YELLOW);
    ///     assert_eq!(end, 3 * 6 * 2);
    /// }
    /// ```
    pub fn big_text(&mut self, x: i32, y: i32, text: &str, dot: (i32, i32), color: Color) -> i32 {
        let step = |from: i32, dots: usize, size: i32| {
            from.saturating_add(size.saturating_mul(dots as i32))
        };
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
