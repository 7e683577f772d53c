//! What drawing calls look like once they have been through the renderer and a terminal.

use arcade::{Canvas, Color, Context, Harness, Profile, Renderer, Rng, Scene, Sprite, Style, ui};

use crate::support::emulator::Emulator;

const PLAIN: Style = Style::new();

/// A scene that only draws.
struct Drawing<F>(F);

impl<F: Fn(&mut Canvas) + 'static> Scene for Drawing<F> {
    fn tick(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        self.0(canvas);
    }
}

/// The screen of a 10x3 terminal after these frames.
fn screen_after(frames: &[&dyn Fn(&mut Canvas)]) -> Vec<String> {
    let (mut renderer, mut emulator) =
        (Renderer::new(Profile::default(), 10, 3), Emulator::new(10, 3));
    emulator.feed(b"\x1b[?7l");
    frames.iter().for_each(|draw| emulator.feed(renderer.render(draw)));
    emulator.text().lines().map(String::from).collect()
}

#[test]
fn regions_move_the_origin_and_clip() {
    let screen = screen_after(&[&|canvas| {
        canvas.fill('.', PLAIN);
        let mut region = canvas.region(2, 1, 5, 9);
        region.text(-1, 0, "東abc京", PLAIN);
        region.region(3, 1, 9, 1).fill('#', PLAIN);
        region.text(0, -1, "hidden", PLAIN);
    }]);
    assert_eq!(screen, ["..........", ".. abc ...", ".....##..."]);
}

#[test]
fn no_position_is_an_error() {
    let far = [i32::MIN, -1, 0, i32::MAX];
    let screen = screen_after(&[&|canvas| {
        for (a, b) in far.into_iter().flat_map(|a| far.map(|b| (a, b))) {
            let mut region = canvas.region(a, b, b, a);
            region.text(b, a, "東e\u{301}", PLAIN);
            region.centered(a, b).inset(a, b).fill(' ', PLAIN);
            region.text_right(a, b, "x", PLAIN);
            region.pixels().set(a, b, Color::Default);
            canvas.pixels().rect(a, b, b, a, Color::Default);
        }
        canvas.put(0, 0, 'k', PLAIN);
    }]);
    assert_eq!(screen, ["k", "", ""]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let screen = screen_after(&[&|canvas| {
        canvas.text(0, 0, "a\x1b[2Jb\r\nc\u{202e}", PLAIN);
        canvas.put(0, 1, '\u{9b}', PLAIN);
    }]);
    assert_eq!(screen, ["a�[2Jb c", "�", ""]);
}

#[test]
fn a_cluster_that_the_terminal_draws_too_wide_moves_nothing_after_it() {
    let line = |text: &'static str| move |canvas: &mut Canvas| _ = canvas.text(0, 0, text, PLAIN);
    assert_eq!(screen_after(&[&line("..abcde"), &line("👍🏽abcde")])[0], "👍abcde");
}

#[test]
fn a_cluster_may_span_format_arguments() {
    let screen = screen_after(&[&|canvas| {
        assert_eq!(canvas.text(0, 0, format_args!("{0}{1}!", 'e', '\u{301}'), PLAIN), 2)
    }]);
    assert_eq!(screen[0], "e\u{301}!");
}

#[test]
fn sprites_are_transparent_and_pixels_share_cells() {
    let sprite = Sprite::new("\n/ \\\n o", PLAIN);
    let game = Harness::new(Drawing(move |canvas: &mut Canvas| {
        canvas.region(0, 0, 3, 2).fill('.', PLAIN);
        canvas.sprite(0, 0, &sprite);
        canvas.pixels().sprite(4, 0, &sprite);
        canvas.pixels().rect(8, 1, 2, 4, Color::RED);
    }));
    assert!(game.screen().starts_with("/.\\ ▀▄▀ ▄▄\n.o.     ██\n        ▀▀\n"));
}

#[test]
fn the_harness_reads_pixels_as_blocks_in_their_colours() {
    let (red, blue) = (Color::RED, Color::BLUE);
    let game = Harness::new(Drawing(move |canvas: &mut Canvas| {
        canvas.text(3, 0, " ▄x", PLAIN.fg(red).bg(blue));
        let pixels = [(0, 0, red), (0, 1, blue), (1, 1, red), (2, 0, red), (2, 1, red)];
        let over_text = [(3, 1, red), (4, 0, red), (5, 0, Color::Default)];
        for (x, y, color) in pixels.into_iter().chain(over_text) {
            canvas.pixels().set(x, y, color);
        }
    }));
    assert!(game.screen().starts_with("▀▄█▀█▄\n"));
    let styles = [
        PLAIN.fg(red).bg(blue),
        PLAIN.fg(red),
        PLAIN.fg(red),
        PLAIN.fg(blue).bg(red),
        PLAIN.fg(red),
        PLAIN.fg(blue),
    ];
    assert_eq!([0, 1, 2, 3, 4, 5].map(|x| game.style_at(x, 0).unwrap()), styles);
}

#[test]
fn areas_are_filled_as_if_piece_by_piece() {
    let bytes_after = |draw: &dyn Fn(&mut Canvas)| {
        let over_a_picture = |canvas: &mut Canvas| {
            (0..6).for_each(|y| _ = canvas.text(y % 2, y, "東京a東京b東京", PLAIN.bg(Color::BLUE)));
            (0..12).for_each(|y| canvas.pixels().set(y + 6, y, Color::GREEN));
            draw(&mut canvas.inset(1, 1));
        };
        Renderer::new(Profile::default(), 40, 6).render(over_a_picture).to_vec()
    };
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
        let [x, y, width, height] = [20, 9, 30, 6].map(|most| rng.between(-2, most));
        let color = [Color::RED, Color::GREEN, Color::Default][rng.below(3)];
        let (c, style) = ([' ', '#'][rng.below(2)], PLAIN.bold().bg(color));
        let places = || (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y)));
        assert_eq!(
            bytes_after(&|canvas| canvas.region(x, y, width, height).fill(c, style)),
            bytes_after(&|canvas| places().for_each(|(x, y)| canvas.put(x, y, c, style))),
        );
        assert_eq!(
            bytes_after(&|canvas| canvas.pixels().rect(x, y, width, height, color)),
            bytes_after(&|canvas| places().for_each(|(x, y)| canvas.pixels().set(x, y, color))),
        );
    }
}

#[test]
fn a_panel_frames_its_inside() {
    let screen =
        screen_after(&[&|canvas| ui::bar(&mut ui::panel(canvas, "Hi", PLAIN), 1, 3, PLAIN)]);
    assert_eq!(screen, ["┌── Hi ──┐", "│ ██░░░░ │", "└────────┘"]);
}

#[test]
fn endless_new_clusters_stay_right_when_their_table_is_emptied() {
    let (mut renderer, mut emulator) =
        (Renderer::new(Profile::default(), 4, 1), Emulator::new(4, 1));
    for base in '\u{4e00}'..'\u{6200}' {
        let cluster = format!("{base}\u{301}");
        emulator.feed(renderer.render(|canvas| _ = canvas.text(0, 0, &cluster, PLAIN)));
        assert_eq!(emulator.text().trim_end(), cluster);
    }
}

#[test]
fn rows_that_scroll_over_blank_ones_leave_nothing_behind() {
    let (mut renderer, mut emulator) =
        (Renderer::new(Profile::default(), 40, 8), Emulator::new(40, 8));
    let lines = ["a", "b", "c"].map(|letter| letter.repeat(30));
    for top in [4, 3, 9, 9, 1, 2, 9, 9] {
        let bytes = renderer.render(|canvas| {
            (top..).zip(&lines).for_each(|(y, line)| _ = canvas.text(0, y, line, PLAIN))
        });
        assert!(!matches!(top, 2 | 3) || bytes.len() < 30, "a move by one row should be a scroll");
        emulator.feed(bytes);
        assert_eq!(emulator.text().trim(), if top == 9 { String::new() } else { lines.join("\n") });
    }
}

#[test]
fn extreme_sizes_draw_what_is_visible() {
    let screen = screen_after(&[&|canvas| {
        let menu = ui::Menu::new(["a", "b"]).with_columns(usize::MAX);
        menu.draw(&mut canvas.region(0, 0, 10, 1), PLAIN);
        let mut endless = canvas.region(-5, 1, i32::MAX, 1);
        ui::hints(&mut endless, 0, &[], PLAIN);
        endless.pixels().rect(7, 1, i32::MAX, 1, Color::RED);
    }]);
    assert_eq!(screen[..2], [" ► a    b", "  ▄▄▄▄▄▄▄▄"]);
    assert!(
        Renderer::new(Profile::default(), -1, i32::MAX)
            .render(|c| c.fill('x', PLAIN))
            .iter()
            .all(|&byte| byte != b'x')
    );
}

#[test]
fn the_first_frame_erases_the_whole_screen_as_zellij_needs() {
    let mut renderer = Renderer::new(Profile::default(), 80, 24);
    assert_eq!(renderer.render(|_| {}), b"\x1b[m\x1b[H\x1b[2J");
}

#[test]
fn equal_pixels_keep_their_colour_in_ascii() {
    let mut renderer = Renderer::new(Profile::default().with_ascii(), 4, 1);
    let bytes = renderer.render(|canvas| canvas.pixels().rect(0, 0, 2, 2, Color::BLUE));
    assert!(bytes.ends_with(b"\x1b[44m  "), "{:?}", String::from_utf8_lossy(bytes));
}
