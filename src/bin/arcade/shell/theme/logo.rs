//! Titles in large letters.

use arcade::{Canvas, Color, Style};

/// The rows that a logo takes.
pub const LOGO_HEIGHT: i32 = 5;

/// The letters A to Z, five dots wide and a dot apart.
const FONT: [&str; LOGO_HEIGHT as usize] = [
    " ###  ####   #### ####  ##### #####  #### #   # #####   ### #   # #     #   # #   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # ##### ",
    "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  ",
    "##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # # # # #   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #   ",
    "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #    ",
    "#   # ####   #### ####  ##### #      ###  #   # #####  ###  #   # ##### #   # #   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   ##### ",
];
/// The dots from one letter to the next.
const PITCH: i32 = 6;

/// The colour of each row, a sunset.
const ROW_COLORS: [Color; LOGO_HEIGHT as usize] = [
    Color::Rgb(255, 200, 40),
    Color::Rgb(255, 160, 50),
    Color::Rgb(255, 115, 75),
    Color::Rgb(245, 75, 120),
    Color::Rgb(205, 60, 175),
];

/// Draws a word of capital letters and spaces, centred, from row `y` down. A letter takes 12 columns
/// if the word fits so, and otherwise 6. Draw on a narrower region to clip or reveal it.
pub fn logo(canvas: &mut Canvas, y: i32, word: &str) {
    let dots = word.len() as i32 * PITCH - 1;
    let dot_width = if dots * 2 <= canvas.width() { 2 } else { 1 };
    let left = (canvas.width() - dots * dot_width) / 2;
    for (place, letter) in (0..).zip(word.bytes()).filter(|(_, letter)| letter.is_ascii_uppercase())
    {
        let start = usize::from(letter - b'A') * PITCH as usize;
        for (row, (line, color)) in (y..).zip(FONT.iter().zip(ROW_COLORS)) {
            for (dot, _) in (0..PITCH).zip(line[start..].bytes()).filter(|&(_, mark)| mark == b'#')
            {
                let x = left + (place * PITCH + dot) * dot_width;
                canvas.region(x, row, dot_width, 1).fill('█', Style::new().fg(color));
            }
        }
    }
}
