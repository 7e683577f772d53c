use super::*;

#[test]
fn colours_fall_back_to_each_palette() {
    use Color::{Default, Indexed, Rgb};
    for (color, palette, expected) in [
        (Rgb(1, 2, 3), Palette::TrueColor, Rgb(1, 2, 3)),
        (Rgb(250, 5, 5), Palette::Ansi256, Indexed(196)),
        (Rgb(250, 5, 5), Palette::Ansi16, Indexed(9)),
        (Rgb(60, 80, 140), Palette::Ansi16, Color::BLUE),
        (Indexed(244), Palette::Ansi16, Indexed(8)),
        (Color::CYAN, Palette::Ansi16, Color::CYAN),
        (Color::CYAN, Palette::Monochrome, Default),
    ] {
        let in_color = |color| Style::new().fg(color).bg(color).bold();
        assert_eq!(palette.reduce(in_color(color)), in_color(expected), "{palette:?}");
    }
}
