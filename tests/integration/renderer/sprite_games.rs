//! Zoom, tile maps, repeats and lights, against the same things done the plain way.

use arcade::{Camera, Canvas, Color, ColorDepth, Light, Picture, PictureView, Pixels, Rng, Style};

use super::model::{halves, look_of};
use super::pictures::{SKY, frame};
use crate::screens::plain_loops::Compositor;
use crate::screens::with_arcade::Assets;
use crate::screens::{self, Screen};
use crate::support::emulator::Emulator;
use crate::{drawing, workloads};

const NIGHT: Color = Color::Rgb(10, 0, 40);

/// The columns and rows of the 40x16 pixels of a [`frame`].
fn places() -> impl Iterator<Item = (i32, i32)> {
    (0..16).flat_map(|y| (0..40).map(move |x| (x, y)))
}

/// The colours that a drawing leaves at those places.
fn colors(draw: impl FnOnce(&mut Canvas)) -> Vec<Color> {
    let mut colors = Vec::new();
    frame(ColorDepth::TrueColor, |canvas| {
        draw(canvas);
        colors.extend(places().map(|(x, y)| canvas.pixels().get(x, y).unwrap()));
    });
    colors
}

/// A sheet of 36x12: four opaque rows, two clear ones, and then patches of every opacity.
fn sheet() -> Picture {
    let alpha = |x: usize, y: usize| match y {
        ..4 => 255,
        4..6 => 0,
        _ => [255, 0, 255, 0, 255, 60, 200][(x / 3 + y) % 7],
    };
    let pixel = |at: usize| [at as u8, 90, 200, alpha(at % 36, at / 36)];
    Picture::from_rgba(36, 12, &Vec::from_iter((0..36 * 12).flat_map(pixel))).unwrap()
}

/// A function that mirrors, scales and tints any view in one random way.
fn random_effects(rng: &mut Rng) -> impl Fn(PictureView) -> PictureView + use<> {
    let is_mirrored = rng.below(2) == 0;
    let scale = [1, 1, 2, 3, 5][rng.below(5)];
    let tint = [0.0, 0.0, 0.4][rng.below(3)];
    move |view| view.mirrored_if(is_mirrored).scaled(scale).tinted(Color::RED, tint)
}

/// A camera with any small zoom, near the origin.
fn random_camera(rng: &mut Rng) -> Camera {
    Camera::new(0, 0).zoomed(rng.between(1, 3)).shifted(rng.between(-9, 9), rng.between(-9, 9))
}

#[test]
fn pictures_in_blocks_match_those_drawn_pixel_by_pixel_in_a_layer() {
    let sheet = sheet();
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let part =
            sheet.part(rng.between(0, 9), rng.between(0, 9), rng.between(1, 36), rng.between(1, 9));
        let view = random_effects(&mut rng)(part);
        let (x, y) = (rng.between(-9, 30), rng.between(-5, 12));
        let draw = |canvas: &mut Canvas| canvas.pixels().picture(x, y, view);
        let background = |canvas: &mut Canvas| {
            canvas.region(0, 0, 40, 4).fill(' ', Style::new().bg(NIGHT));
            canvas.text(20, 2, "plain ▀▄█", Style::new().fg(Color::GREEN).bg(SKY).underline());
        };
        let direct = colors(|canvas| {
            background(canvas);
            draw(canvas);
        });
        let layered = colors(|canvas| {
            background(canvas);
            canvas.layer(Color::Default, draw);
        });
        assert_eq!(direct, layered);
    }
}

#[test]
fn a_zoom_enlarges_everything_that_is_drawn() {
    let sheet = sheet();
    let scene = |pixels: &mut Pixels| {
        pixels.rect(-50, -50, 200, 200, NIGHT);
        pixels.rect(3, 2, 5, 3, SKY);
        pixels.line((0, 0), (20, 7), Color::GREEN);
        pixels.circle(6, 5, 3, Color::RED);
        pixels.big_text(9, 1, "Z", (1, 1), Color::WHITE);
        pixels.picture(1, 3, sheet.part(0, 2, 9, 9).mirrored());
        pixels.set(2, 1, Color::Default);
        pixels.set(4, 1, pixels.get(4, 2).unwrap());
        pixels.shade(|x, y, color| color.mix(SKY, (x + y) as f32 / 60.0));
    };
    let plain = colors(|canvas| scene(&mut canvas.pixels()));
    for (zoom, right, down) in [(2, 0, 0), (2, 3, 1), (3, 4, 2), (5, 9, 7)] {
        let camera = Camera::new(0, 0).zoomed(zoom).shifted(right, down);
        let world = |(x, y): (i32, i32)| ((x + right) / zoom, (y + down) / zoom);
        let zoomed = colors(|canvas| {
            let mut pixels = canvas.pixels_through(camera);
            assert_eq!((pixels.width(), pixels.height()), (39 / zoom + 1, 15 / zoom + 1));
            assert_eq!(pixels.get(camera.x() - 1, camera.y()), None);
            scene(&mut pixels);
        });
        let expected = places().map(world).map(|(x, y)| plain[(y * 40 + x) as usize]);
        assert_eq!(zoomed, Vec::from_iter(expected), "{camera:?}");
        assert_eq!(camera.to_world(7, 2), Some(world((7, 4))));
    }
}

#[test]
fn a_camera_centres_on_a_point_as_far_as_the_world_allows() {
    for (point, zoom, world, corner) in [
        ((200, 50), 1, (0, 0, 400, 100), (160, 26)),
        ((200, 50), 4, (0, 0, 400, 100), (190, 44)),
        ((200, 50), -3, (0, 0, 400, 100), (160, 26)),
        ((-90, -90), 2, (-20, -10, 400, 100), (-20, -10)),
        ((399, 99), 2, (0, 0, 400, 100), (360, 76)),
        ((5, 5), 2, (0, 0, 20, 10), (-10, -7)),
        ((5, 5), 1, (0, 0, -1, 0), (-40, -24)),
    ] {
        let camera = Camera::centered_on(point.0, point.1, (80, 24)).zoomed(zoom);
        let camera = camera.within(world.0, world.1, world.2, world.3);
        assert_eq!((camera.x(), camera.y()), corner, "{point:?} {zoom} {world:?}");
    }
}

#[test]
fn a_tile_map_is_its_visible_tiles_drawn_one_by_one() {
    let sheet = sheet();
    let mut rng = Rng::new(3);
    for _ in 0..150 {
        let size @ (width, height) = (rng.between(2, 20), rng.between(2, 5));
        let (x, y) = (rng.between(-30, 9), rng.between(-9, 5));
        let (effects, camera) = (random_effects(&mut rng), random_camera(&mut rng));
        let kinds = rng.below(12) + 1;
        let tile_at =
            |column: usize, row: usize| (column * 5 + row * 3).checked_rem(kinds * (column % 9));
        let view = effects(sheet.part(1, 0, 35, 12));
        let scale = view.height() / 12;
        let mut asked = Vec::new();
        let by_map = frame(ColorDepth::TrueColor, |canvas| {
            canvas.pixels_through(camera).tile_map(x, y, view, size, |column, row| {
                asked.push((column, row));
                tile_at(column, row)
            });
        });
        let mut visible = Vec::new();
        let by_tile = frame(ColorDepth::TrueColor, |canvas| {
            let mut pixels = canvas.pixels_through(camera);
            let last = (camera.x()..).take_while(|&x| pixels.get(x, camera.y()).is_some()).last();
            let lowest = (camera.y()..).take_while(|&y| pixels.get(camera.x(), y).is_some()).last();
            let tiles = |first: i32, last: i32, side: i32| {
                first.div_euclid(side * scale).max(0)..=last.div_euclid(side * scale)
            };
            for row in tiles(camera.y() - y, lowest.unwrap() - y, height) {
                for column in tiles(camera.x() - x, last.unwrap() - x, width) {
                    visible.push((column as usize, row as usize));
                    let Some(number) = tile_at(column as usize, row as usize) else { continue };
                    let (across, down) =
                        (number as i32 % (35 / width), number as i32 / (35 / width));
                    if down < 12 / height {
                        let tile =
                            effects(sheet.part(1 + across * width, down * height, width, height));
                        pixels.picture(x + column * tile.width(), y + row * tile.height(), tile);
                    }
                }
            }
        });
        assert_eq!(asked, visible);
        assert!(by_map == by_tile, "{size:?} {camera:?}");
    }
}

#[test]
fn a_picture_repeats_in_the_directions_that_it_is_told() {
    let sheet = sheet();
    let mut rng = Rng::new(4);
    for (columns, rows) in [(20, 0), (0, 20), (20, 20)].repeat(15) {
        let view =
            random_effects(&mut rng)(sheet.part(0, 3, rng.between(5, 20), rng.between(3, 9)));
        let (x, y, camera) = (rng.between(-20, 30), rng.between(-9, 12), random_camera(&mut rng));
        let repeated = if columns > 0 { view.repeated_across() } else { view };
        let repeated = if rows > 0 { repeated.repeated_down() } else { repeated };
        let by_copy = |canvas: &mut Canvas| {
            let mut pixels = canvas.pixels_through(camera);
            for row in -rows..=rows {
                for column in -columns..=columns {
                    pixels.picture(x + column * view.width(), y + row * view.height(), view);
                }
            }
        };
        assert_eq!(
            colors(|canvas| canvas.pixels_through(camera).picture(x, y, repeated)),
            colors(by_copy)
        );
    }
}

#[test]
fn lights_add_up_in_steps_as_a_shader_would_have_them() {
    let mut rng = Rng::new(5);
    for round in 0..100 {
        let light = |_| (rng.between(-20, 50), rng.between(-20, 30), rng.between(-2, 30));
        let lights = Vec::from_iter((0..round % 4).map(light));
        let (zoom, right, down) = (rng.between(1, 3), rng.between(-9, 9), rng.between(-9, 9));
        // Rows of RGB colours are darkened in another way than those with text or clear cells.
        let floor = |canvas: &mut Canvas| {
            canvas.region(0, 2, 40, 2).fill(' ', Style::new().bg(Color::Rgb(250, 7, 99)));
            canvas.pixels().rect(0, 7, 40, 7, Color::Rgb(31, 255, 140));
        };
        let steps = |x: i32, y: i32, &(left, top, radius): &(i32, i32, i32)| {
            let from = |at: i32, middle: i32| at - middle * zoom - zoom / 2;
            let square = from(x + right, left).pow(2) + from(y + down, top).pow(2);
            (1..=8).filter(|step| radius > 0 && 64 * square < (step * radius * zoom).pow(2)).count()
        };
        let by_shader = colors(|canvas| {
            floor(canvas);
            canvas.pixels().shade(|x, y, color| {
                let steps = lights.iter().map(|light| steps(x, y, light)).sum::<usize>().min(8);
                color.mix(NIGHT, 0.75 * (8 - steps) as f32 / 8.0)
            });
        });
        let by_lights = colors(|canvas| {
            floor(canvas);
            let camera = Camera::new(0, 0).zoomed(zoom).shifted(right, down);
            let lights = lights.iter().map(|&(x, y, radius)| Light::new(x, y, radius));
            canvas.pixels_through(camera).darken(NIGHT, 0.75, lights);
        });
        assert!(by_lights == by_shader, "{lights:?} {zoom}");
    }
}

#[test]
fn a_shader_may_keep_spaces_and_clear_pixels() {
    let floor = |canvas: &mut Canvas| {
        canvas.fill(' ', Style::new().bg(NIGHT));
        canvas.pixels().rect(5, 3, 9, 9, SKY);
    };
    let shaded = |shader: fn(i32, i32, Color) -> Color| {
        frame(ColorDepth::TrueColor, |canvas| {
            floor(canvas);
            canvas.pixels().shade(shader);
        })
    };
    assert_eq!(shaded(|_, _, color| color), frame(ColorDepth::TrueColor, floor));
    let blank = frame(ColorDepth::TrueColor, |canvas| canvas.fill(' ', Style::new()));
    assert_eq!(shaded(|_, _, _| Color::Default), blank);
}

#[test]
fn mixing_rounds_each_channel_to_the_nearest_level() {
    for (from, percent) in (0..=255).flat_map(|from| (1..100).map(move |percent| (from, percent))) {
        let amount = percent as f32 / 100.0;
        let level = |to: f32| (f32::from(from) * (1.0 - amount) + to * amount + 0.5) as u8;
        let mixed = Color::Rgb(from, from, from).mix(Color::Rgb(0, 77, 255), amount);
        assert_eq!(mixed, Color::Rgb(level(0.0), level(77.0), level(255.0)));
    }
}

#[test]
fn what_is_empty_or_cannot_be_shown_draws_nothing() {
    let (sheet, empty) = (sheet(), Picture::from_rgba(0, 5, &[]).unwrap());
    let draw = |canvas: &mut Canvas| {
        let mut pixels = canvas.pixels();
        pixels.picture(0, 0, empty.view().repeated_across().repeated_down());
        pixels.picture(0, 0, sheet.view().scaled(0).repeated_across());
        pixels.tile_map(0, 0, &empty, (1, 1), |_, _| Some(0));
        pixels.tile_map(0, 0, sheet.view().scaled(0), (4, 4), |_, _| Some(0));
        for size in [(0, 4), (4, -1), (37, 4), (i32::MAX, i32::MAX)] {
            pixels.tile_map(0, 0, &sheet, size, |_, _| Some(0));
        }
        pixels.tile_map(0, 0, &sheet, (4, 4), |column, _| {
            [Some(27), Some(usize::MAX), None][column % 3]
        });
        pixels.darken(Color::Default, 1.0, []);
        [0.0, -1.0, f32::NAN].into_iter().for_each(|amount| pixels.darken(NIGHT, amount, []));
        canvas.region(5, 5, 0, 0).pixels().darken(NIGHT, 1.0, [Light::new(0, 0, 9)]);
    };
    assert_eq!(frame(ColorDepth::TrueColor, draw), frame(ColorDepth::TrueColor, |_| {}));
    let darken = |canvas: &mut Canvas| canvas.pixels().darken(NIGHT, 1.0, []);
    assert_eq!(frame(ColorDepth::Monochrome, darken), frame(ColorDepth::Monochrome, |_| {}));
}

#[test]
fn no_place_size_or_zoom_is_an_error() {
    let sheet = Picture::from_rgba(3, 3, &[255; 36]).unwrap();
    let far = [i32::MIN, -1, 0, 3, i32::MAX - 9, i32::MAX];
    for [a, b, c] in far.into_iter().flat_map(|a| far.map(|b| far.map(|c| [a, b, c]))).flatten() {
        let centered = Camera::centered_on(a, b, (c, c)).zoomed(c).within(b, a, c, b).shifted(a, c);
        frame(ColorDepth::TrueColor, |canvas| {
            for camera in
                [centered, Camera::new(a, b).zoomed(c), Camera::new(0, 0).zoomed(c).shifted(a, b)]
            {
                let mut region = canvas.region(-1, 1, 9, 3);
                let mut pixels = region.pixels_through(camera);
                let (x, y) = (camera.x(), camera.y());
                pixels.picture(a, b, sheet.view().scaled(c).repeated_across().repeated_down());
                pixels.tile_map(b, a, sheet.view().scaled(c), (2, 3), |_, _| Some(0));
                pixels
                    .tile_map(a, b, sheet.view().mirrored(), (1, 1), |column, _| Some(column % 9));
                pixels.darken(
                    NIGHT,
                    f32::INFINITY,
                    [Light::new(a, b, c), Light::new(b, x, i32::MAX)],
                );
                pixels.shade(|_, _, _| SKY);
                pixels.rect(a, b, c, c, SKY);
                pixels.set(x, y, Color::RED);
                assert!(pixels.get(x, y).is_none_or(|color| color == Color::RED));
            }
        });
    }
    let far_tiles = colors(|canvas| {
        canvas.pixels().tile_map(i32::MIN, i32::MIN, &sheet, (3, 3), |_, _| Some(0))
    });
    assert!(far_tiles.iter().all(|&color| color == Color::Rgb(255, 255, 255)));
}

#[test]
fn the_benchmarks_sprite_games_look_the_same_on_both_engines() {
    let size @ (width, height) = workloads::SIZES[0];
    let (assets, mut compositor) = (Assets::new(size), Compositor::new(size));
    for name in screens::SPRITE_GAME.into_iter().chain(screens::SPRITE_GAME_BY_MAP) {
        let mut renderer = drawing::renderer(ColorDepth::TrueColor, size);
        let mut emulator = Emulator::new(width as u16, height as u16);
        emulator.feed(b"\x1b[?7l");
        for t in 0..6 {
            let screen = screens::frame(name, size, t);
            emulator.feed(renderer.render(|canvas| assets.draw(&screen, canvas)));
            let (Screen::Sprites(stage) | Screen::TileMap(stage)) = screen else {
                panic!("{name}")
            };
            for (at, &[r, g, b]) in compositor.compose(&stage).iter().enumerate() {
                let (x, y) = (at % width, at / width);
                let cell = emulator.cell(x, y / 2);
                let shown = halves(cell.c, look_of(cell)).map(|halves| halves[y % 2]);
                assert_eq!(shown, Some(Color::Rgb(r, g, b)), "{name} {t} at {x},{y}");
            }
        }
    }
}
