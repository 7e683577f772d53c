//! Measuring the contrast of a screen, as WCAG 2 defines it.

use arcade::{Color, ColorDepth, Harness, Profile, Renderer, Style, text_width};

/// The light of each of a colour's channels, from 0 to 1.
pub fn linear(color: Color) -> [f64; 3] {
    let Color::Rgb(red, green, blue) = color.mix(color, 0.5) else { panic!("an unknown colour") };
    [red, green, blue].map(|level| match f64::from(level) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    })
}

/// The contrast of two colours, from 1 to 21.
fn contrast(colors: [Color; 2]) -> f64 {
    let [one, other] = colors.map(|color| {
        let [red, green, blue] = linear(color);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// The palette colour that a terminal with 256 is sent in place of a colour.
fn among_256(color: Color) -> Color {
    let mut renderer = Renderer::new(Profile::default().with_colors(ColorDepth::Ansi256), 1, 1);
    let bytes = renderer.render(|canvas| canvas.put(0, 0, 'x', Style::new().fg(color)));
    let sent = String::from_utf8_lossy(bytes);
    let (_, index) = sent.split_once("38;5;").unwrap();
    Color::Indexed(index.split([';', 'm']).next().unwrap().parse().unwrap())
}

/// Checks that every letter and digit has a contrast of 4.5, in truecolor and in 256 colours. The
/// screen behind a dialog is meant to be faint, so there only the dialog and the footer count.
#[track_caller]
pub fn assert_contrast(game: &Harness, has_dialog: bool) {
    let screen = game.screen();
    let style_at = |x, y| game.style_at(x, y).unwrap();
    let footer = style_at(0, screen.lines().count() as i32 - 1).background();
    let mut checked = std::collections::HashSet::new();
    for (y, line) in (0..).zip(screen.lines()) {
        for (at, _) in line.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
            let style = style_at(text_width(&line[..at]), y);
            let colors = [style.foreground(), style.background()];
            if (!has_dialog || colors[1] == footer) && checked.insert(colors) {
                assert!(colors.iter().all(|color| matches!(color, Color::Rgb(..))), "{style:?}");
                let least = contrast(colors).min(contrast(colors.map(among_256)));
                assert!(least >= 4.5, "{least:.2} for {style:?} at {:?} in\n{screen}", &line[at..]);
            }
        }
    }
    assert!(!checked.is_empty());
}

/// The 16 colours of xterm and of PuTTY, as they come.
const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const PUTTY: [u32; 16] = [
    0x000000, 0xbb0000, 0x00bb00, 0xbbbb00, 0x0000bb, 0xbb00bb, 0x00bbbb, 0xbbbbbb, 0x555555,
    0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];

/// Checks that every letter and digit in 16 colours has a contrast of 3 in xterm, on white and on
/// black, and in PuTTY. Both show bold text in the bright form of its colour.
#[track_caller]
pub fn assert_readable_in_16_colors(game: &Harness) {
    let screen = game.screen();
    for (y, line) in (0..).zip(screen.lines()) {
        // ASCII draws some pairs of pixels as 6 and 9.
        let is_text = |c: char| c.is_alphanumeric() && !"69".contains(c);
        for (at, _) in line.char_indices().filter(|&(_, c)| is_text(c)) {
            let style = game.style_at(text_width(&line[..at]), y).unwrap();
            assert_ne!(style, style.bold().reverse(), "PuTTY greys {:?}", &line[at..]);
            for (palette, text, ground) in [(XTERM, 0, 15), (XTERM, 7, 0), (PUTTY, 7, 0)] {
                let shown = |color, default: u8, brightening: u8| {
                    let index =
                        if let Color::Indexed(i) = color { i | brightening } else { default };
                    let [_, red, green, blue] = palette[usize::from(index)].to_be_bytes();
                    Color::Rgb(red, green, blue)
                };
                let brightening = if style == style.bold() { 8 } else { 0 };
                let pen = shown(style.foreground(), text, brightening);
                let ratio = contrast([pen, shown(style.background(), ground, 0)]);
                assert!(ratio >= 3.0, "{ratio:.2} for {style:?} at {:?} in\n{screen}", &line[at..]);
            }
        }
    }
}
