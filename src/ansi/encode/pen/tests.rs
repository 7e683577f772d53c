use super::super::output::Output;
use super::*;
use crate::grid::Color;

#[test]
fn says_only_what_changed() {
    let plain = Style::new();
    let red = plain.fg(Color::RED);
    for (from, to, expected) in [
        (red, plain, ""),
        (plain, red, "31"),
        (red, red.bg(Color::Indexed(12)), "104"),
        (red, red.bold(), "1"),
        (red.bold().dim(), red.dim(), "22;2"),
        (red.reverse(), red, "27"),
        (red.bold(), plain.fg(Color::Indexed(200)), "0;38;5;200"),
        (red, plain.bg(Color::Rgb(0, 10, 255)), "39;48;2;0;10;255"),
    ] {
        let mut out = Output::with_capacity(0);
        write_change(from, to, &mut out.piece());
        assert_eq!(String::from_utf8_lossy(out.bytes()), format!("\x1b[{expected}m"));
    }
}
