//! Layers, fading, shapes and the other calls that build on what is drawn.

use arcade::ui::{self, Prompt};
use arcade::{
    Canvas, Color, ColorDepth, Context, Event, Harness, Key, Profile, Renderer, Rng, Scene, Sprite,
    Style,
};

use crate::support::emulator::Emulator;

const SKY: Color = Color::Rgb(0, 100, 200);
const SUN: Color = Color::Rgb(200, 200, 0);

/// A scene that only draws.
struct Drawing(fn(&mut Canvas));

impl Scene for Drawing {
    fn tick(&mut self, _: &mut Context) {}

    fn draw(&self, canvas: &mut Canvas) {
        self.0(canvas);
    }
}

/// The rows that a drawing makes.
fn rows(draw: fn(&mut Canvas)) -> Vec<String> {
    Harness::new(Drawing(draw)).screen().trim_end().lines().map(Into::into).collect()
}

#[test]
fn a_layer_keeps_what_is_behind_text_panels_and_pixels() {
    let screen = Harness::new(Drawing(|canvas| {
        canvas.pixels().rect(0, 0, 20, 20, SKY);
        canvas.layer(SUN, |canvas| {
            ui::panel(&mut canvas.region(0, 0, 10, 3), "", Style::new()).text(
                0,
                0,
                "東a",
                Style::new(),
            );
            canvas.put(0, 5, 'b', Style::new().bg(Color::RED));
        });
        assert_eq!(canvas.pixels().get(15, 1), Some(SKY));
        assert_eq!((canvas.style_at(-1, 0), canvas.pixels().get(0, -1)), (None, None));
    }));
    for (x, y) in [(0, 0), (2, 1), (4, 1)] {
        assert_eq!(screen.style_at(x, y), Some(Style::new().fg(SUN).bg(SKY)));
    }
    assert_eq!(screen.pixel_at(6, 2), Some(SKY));
    assert_eq!(screen.pixel_at(0, 10), Some(Color::RED));
    assert_eq!(screen.style_at(30, 0), Some(Style::new()));
}

#[test]
fn every_call_in_a_layer_keeps_the_background_and_an_inner_layer_has_its_own_ink() {
    let screen = Harness::new(Drawing(|canvas| {
        canvas.fill(' ', Style::new().bg(SKY));
        canvas.layer(SUN, |canvas| {
            canvas.put(0, 0, 'a', Style::new());
            canvas.layer(Color::RED, |canvas| {
                canvas.put(1, 0, 'b', Style::new());
                canvas.put(1, 9, 'b', Style::new());
            });
            canvas.put(2, 9, 'a', Style::new());
            canvas.put(15, 1, '東', Style::new());
            canvas.put(15, 2, '東', Style::new());
            canvas.sprite(0, 3, &Sprite::new("a", Style::new()));
            canvas.region(0, 4, 60, 1).fill('a', Style::new());
            canvas.region(0, 5, 60, 1).restyle(|_| Style::new().underline());
            canvas.pixels().set(0, 12, Color::Default);
        });
        canvas.put(16, 2, 'c', Style::new());
    }));
    let on_sky = |ink| Some(Style::new().fg(ink).bg(SKY));
    for (x, y) in [(0, 0), (2, 9), (15, 1), (16, 1), (0, 3), (40, 4)] {
        assert_eq!(screen.style_at(x, y), on_sky(SUN), "{x},{y}");
    }
    assert_eq!([0, 9].map(|y| screen.style_at(1, y)), [on_sky(Color::RED); 2]);
    assert_eq!(screen.style_at(40, 5), on_sky(SUN).map(Style::underline));
    assert_eq!(screen.pixel_at(0, 12), Some(SKY));
    assert_eq!(screen.screen().lines().nth(2).map(str::trim), Some("c"));
}

#[test]
fn fading_mixes_known_colours_and_dims_the_others() {
    let screen = Harness::new(Drawing(|canvas| {
        canvas.put(0, 0, 'a', Style::new().fg(SUN).bg(SKY));
        canvas.put(1, 0, 'b', Style::new());
        canvas.pixels().set(2, 1, SUN);
        canvas.fade(Color::BLACK, 0.5);
    }));
    let (sun, sky) = (Color::Rgb(100, 100, 0), Color::Rgb(0, 50, 100));
    assert_eq!(screen.style_at(0, 0), Some(Style::new().fg(sun).bg(sky)));
    assert_eq!(screen.style_at(1, 0), Some(Style::new().dim()));
    assert_eq!([0, 1].map(|y| screen.pixel_at(2, y)), [Some(Color::Default), Some(sun)]);
    let few = screen.with_profile(Profile::default().with_colors(ColorDepth::Ansi16));
    assert_eq!(few.style_at(0, 0), Some(Style::new().fg(SUN).bg(SKY).dim()));
}

#[test]
fn shapes_and_large_letters_have_their_outlines() {
    assert_eq!(rows(|canvas| canvas.pixels().line((6, 3), (0, 0), SUN)), ["▀▄▄", "   ▀▀▄▄"]);
    assert_eq!(rows(|canvas| canvas.pixels().disc(2, 2, 2, SUN)), ["▄███▄", "█████", " ▀▀▀"]);
    assert_eq!(rows(|canvas| canvas.pixels().circle(2, 2, 2, SUN)), ["▄▀▀▀▄", "█   █", " ▀▀▀"]);
    let text = rows(|canvas| _ = canvas.pixels().big_text(0, 0, "t1", (1, 1), SUN));
    assert_eq!(text, ["▀▀█▀▀  ▄█", "  █     █", "  ▀    ▀▀▀"]);
    let ship = rows(|canvas| canvas.sprite(0, 0, &Sprite::new("<東/\n(", Style::new()).mirrored()));
    assert_eq!(ship, ["\\東>", "   )"]);
}

#[test]
fn a_smooth_rectangle_ends_between_cells_where_it_can() {
    let screen = Harness::new(Drawing(|canvas| {
        canvas.smooth_rect(0.25, 0.0, 2.125, 1.0, SUN);
        canvas.smooth_rect(4.0, 0.75, 1.0, 1.0, SUN);
    }));
    assert_eq!(screen.screen().trim_end(), "▎█▍ ▂\n    ▂");
    let (plain, reversed) = (Some(Style::new().fg(SUN)), Some(Style::new().fg(SUN).reverse()));
    let styles = [(0, 0), (2, 0), (4, 0), (4, 1)].map(|(x, y)| screen.style_at(x, y));
    assert_eq!(styles, [reversed, plain, plain, reversed]);
    assert_eq!(
        screen.with_profile(Profile::default().with_ascii()).screen().trim_end(),
        "##\n    #"
    );
}

#[test]
fn tabs_go_to_tab_stops() {
    assert_eq!(
        rows(|canvas| _ = canvas.text(1, 0, "東\tb\t\tc", Style::new())),
        [" 東      b               c"]
    );
    assert_eq!(arcade::text_width("12345678\t."), 17);
    assert_eq!(Vec::from_iter(ui::wrap("a\tb c", 10)), ["a\tb", "c"]);
}

#[test]
fn a_prompt_starts_with_its_text_and_keeps_its_limit() {
    let mut prompt = Prompt::new().with_text("Zoe").with_limit(3);
    assert_eq!(prompt.handle(&Event::Paste("\u{308}y\nabcd".into())), ["Zoe\u{308}"]);
    assert_eq!(prompt.handle(&Event::Key(Key::Enter)), ["abc"]);
}

#[test]
fn random_composing_anywhere_reaches_the_terminal_as_a_fresh_frame_would() {
    let draw = |seed, canvas: &mut Canvas| {
        let mut rng = Rng::new(seed);
        for _ in 0..12 {
            let far = [i32::MIN, i32::MAX, 0, 3, 9, 14];
            let [a, b, c, d] = [(); 4].map(|()| *rng.pick(&far).unwrap() / rng.between(1, 2));
            let mut part = canvas.region(rng.between(-3, 12), rng.between(-2, 5), 14, 5);
            match rng.below(9) {
                0 => part.fade(SKY, 0.5),
                1 => part.restyle(|style| style.bg(SUN).underline()),
                2 => part.layer(SUN, |part| part.fill('東', Style::new())),
                3 => part.pixels().line((a, b), (c, d), SKY),
                4 => part.pixels().circle(a, b, c, SUN),
                5 => part.pixels().disc(a, b, c, SKY),
                6 => _ = part.pixels().big_text(a, b, "a?é", (c, d), SUN),
                7 => part.smooth_rect(a as f32 / 7.0, b as f32 / 7.0, c as f32, d as f32, SKY),
                _ => _ = part.text(0, 1, "東京 a\tb", Style::new().bg(SKY)),
            }
        }
    };
    let start = || (Renderer::new(Profile::default(), 20, 8), Emulator::new(20, 8));
    let (mut renderer, mut terminal) = start();
    terminal.feed(b"\x1b[?7l");
    for seed in 0..300 {
        let (mut fresh_renderer, mut fresh) = start();
        fresh.feed(b"\x1b[?7l");
        terminal.feed(renderer.render(|canvas| draw(seed, canvas)));
        fresh.feed(fresh_renderer.render(|canvas| draw(seed, canvas)));
        let letters = |terminal: &Emulator| terminal.text().replace(['▀', '▄', '█'], " ");
        let trimmed = |text: String| {
            Vec::from_iter(text.lines().map(|row| row.trim_end().to_owned())).concat()
        };
        assert_eq!(trimmed(letters(&terminal)), trimmed(letters(&fresh)), "seed {seed}");
    }
}
