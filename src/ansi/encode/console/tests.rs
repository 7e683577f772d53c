use super::*;

#[test]
fn only_plain_colours_are_sent_and_nothing_vanishes() {
    use Color::{Indexed, Rgb};
    let plain = Style::new();
    for (asked, sent) in [
        (plain.fg(Indexed(9)), plain.fg(Color::RED).bold()),
        (plain.fg(Indexed(9)).dim(), plain.fg(Color::RED).dim()),
        (plain.bg(Indexed(12)), plain.bg(Color::BLUE)),
        (plain.fg(Color::BLACK).bg(Rgb(110, 110, 110)), plain.fg(Color::BLACK).bg(Color::WHITE)),
        (plain.bg(Rgb(60, 60, 60)), plain.bg(Color::BLACK)),
        (plain.bg(Indexed(8)), plain.bg(Color::WHITE).bold()),
        (plain.fg(Color::RED).bg(Indexed(9)), plain.fg(Color::RED).bg(Color::RED).bold()),
        (plain.fg(Indexed(8)).reverse(), plain.fg(Color::WHITE).reverse()),
    ] {
        assert_eq!(reduce(asked), sent, "{asked:?}");
    }
}
