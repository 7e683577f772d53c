//! Pictures, the camera and shading, against the same things done pixel by pixel.

use arcade::{Camera, Canvas, Color, ColorDepth, Picture, Pixels, Profile, Renderer, Rng, Style};

use crate::screens::with_arcade::Assets;
use crate::{drawing, screens, workloads};

pub const SKY: Color = Color::Rgb(0, 100, 200);

/// The bytes of a first frame of 40x8, drawn over text, spaces, pixels and blank cells.
pub fn frame(colors: ColorDepth, draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
    let mut renderer = Renderer::new(Profile::default().with_colors(colors), 40, 8);
    let bytes = renderer.render(|canvas| {
        (0..4).for_each(|y| _ = canvas.text(y, y, "東京 a 東京  b", Style::new().bg(Color::RED)));
        canvas.pixels().rect(12, 3, 20, 8, SKY);
        draw(canvas);
    });
    bytes.to_vec()
}

/// The colours that a drawing leaves in some pixels.
fn colors_at<const N: usize>(
    places: [(i32, i32); N],
    draw: impl FnOnce(&mut Pixels),
) -> [Color; N] {
    let mut colors = [Color::Default; N];
    frame(ColorDepth::TrueColor, |canvas| {
        draw(&mut canvas.pixels());
        colors = places.map(|(x, y)| canvas.pixels().get(x, y).unwrap());
    });
    colors
}

#[test]
fn any_view_anywhere_is_drawn_as_if_pixel_by_pixel() {
    let is_opaque = |x: i32, y: i32| y < 3 || (x / 3 + y / 3) % 3 != 0;
    let pixel = |at: i32| [at as u8, 9, 200, 255 * u8::from(is_opaque(at % 20, at / 20))];
    let sheet = Picture::from_rgba(20, 12, &Vec::from_iter((0..240).flat_map(pixel))).unwrap();
    let mut rng = Rng::new(1);
    for _ in 0..600 {
        let [left, top, x, y] = [19, 11, 40, 16].map(|most| rng.between(0, most));
        let (width, height) = (rng.between(0, 20 - left), rng.between(0, 12 - top));
        let scale = 1 + rng.below(2) as i32 * rng.between(0, 3);
        let is_mirrored = rng.below(2) == 0;
        let colors = [ColorDepth::TrueColor, ColorDepth::Monochrome][rng.below(5) / 4];
        let camera = Camera::new(rng.between(-9, 9), rng.between(-9, 9));
        let (column, row) = (rng.between(-3, 3), rng.between(-2, 2));
        let view = sheet.part(left, top, width, height).scaled(scale);
        let view = if is_mirrored { view.mirrored() } else { view };
        let by_hand = |pixels: &mut Pixels| {
            for (across, down) in
                (0..view.height()).flat_map(|y| (0..view.width()).map(move |x| (x, y)))
            {
                let column = if is_mirrored { width - 1 - across / scale } else { across / scale };
                if let [r, g, b, 255] = pixel((top + down / scale) * 20 + left + column) {
                    pixels.set(x - 8 + across, y - 8 + down, Color::Rgb(r, g, b));
                }
            }
        };
        assert_eq!(
            frame(colors, |canvas| {
                canvas.region(column, row, 36, 7).pixels_through(camera).picture(x - 8, y - 8, view)
            }),
            frame(colors, |canvas| {
                by_hand(&mut canvas.region(column, row, 36, 7).pixels_through(camera))
            }),
        );
    }
}

#[test]
fn partly_transparent_pixels_and_tints_are_mixed() {
    let glass = Picture::from_rgba(1, 2, &[200, 0, 0, 128, 200, 0, 0, 64]).unwrap();
    let shown = colors_at([(20, 4), (20, 5), (35, 0), (35, 1), (36, 0)], |pixels| {
        pixels.picture(20, 4, &glass);
        pixels.picture(35, 0, &glass);
        pixels.picture(36, 0, glass.view().tinted(Color::Rgb(0, 0, 100), 0.25));
    });
    assert_eq!(shown[..2], [Color::Rgb(101, 50, 99), Color::Rgb(50, 75, 150)]);
    assert_eq!(shown[2..], [Color::Rgb(200, 0, 0), Color::Default, Color::Rgb(150, 0, 25)]);
}

#[test]
fn no_place_part_or_scale_is_an_error() {
    let sheet = Picture::from_rgba(3, 3, &[200; 36]).unwrap();
    let far = [i32::MIN, -1, 0, 2, i32::MAX - 1, i32::MAX];
    for [a, b, c] in far.into_iter().flat_map(|a| far.map(|b| far.map(|c| [a, b, c]))).flatten() {
        frame(ColorDepth::TrueColor, |canvas| {
            let camera = Camera::new(a, b);
            _ = camera.to_world(b, c);
            canvas.region(c, a, b, c).pixels_through(camera).shade(|_, _, _| SKY);
            let mut pixels = canvas.pixels_through(camera);
            pixels.picture(a, b, sheet.view().scaled(c).mirrored());
            pixels.picture(c, c, sheet.part(a, b, c, c).scaled(b));
            pixels.line((a, b), (c, c), SKY);
            pixels.disc(a, b, c, SKY);
            pixels.shade(|_, _, _| SKY);
        });
    }
    let corner =
        colors_at([(39, 15)], |pixels| pixels.picture(0, 0, sheet.view().scaled(i32::MAX)));
    assert_eq!(corner, [Color::Rgb(200, 200, 200)]);
    assert_eq!((sheet.part(2, -1, 9, 3).width(), sheet.part(2, -1, 9, 3).height()), (1, 2));
}

#[test]
fn a_camera_moves_shapes_by_single_pixels_and_maps_clicks_back() {
    let shapes = |mut pixels: Pixels, x: i32, y: i32| {
        pixels.line((x - 9, y - 3), (x + 50, y + 20), SKY);
        pixels.circle(x + 5, y + 5, 7, Color::RED);
        pixels.rect(x + 20, y + 1, 4, 4, Color::GREEN);
        pixels.big_text(x + 25, y - 1, "A", (1, 1), Color::WHITE);
    };
    for (x, y) in [(500, 301), (-77, -40), (0, 1)] {
        let camera = Camera::new(x, y);
        assert_eq!(
            frame(ColorDepth::TrueColor, |canvas| {
                shapes(canvas.region(3, 2, 30, 5).pixels_through(camera), x, y)
            }),
            frame(ColorDepth::TrueColor, |canvas| shapes(
                canvas.region(3, 2, 30, 5).pixels(),
                0,
                0
            )),
        );
        assert_eq!(camera.to_world(7, 2), Some((x + 7, y + 4)));
        assert_eq!([(-1, 2), (7, -1)].map(|(x, y)| camera.to_world(x, y)), [None; 2]);
    }
}

#[test]
fn shading_reaches_pixels_spaces_and_clear_cells_but_not_text() {
    let shader = |x: i32, y: i32, color| match color {
        Color::Default => Color::Rgb(x as u8, y as u8, 0),
        color => color.mix(Color::BLACK, 0.5),
    };
    let shown = colors_at([(20, 5), (4, 0), (35, 1), (5, 0)], |pixels| pixels.shade(shader));
    assert_eq!(
        shown,
        [Color::Rgb(0, 50, 100), Color::Rgb(103, 0, 0), Color::Rgb(35, 1, 0), Color::RED]
    );
    let unchanged = |canvas: &mut Canvas| canvas.pixels().shade(|_, _, color| color);
    assert_eq!(frame(ColorDepth::TrueColor, unchanged), frame(ColorDepth::TrueColor, |_| {}));
}

#[test]
fn the_benchmarks_pictures_are_the_frames_that_they_are_compared_with() {
    let size = workloads::SIZES[0];
    let assets = Assets::new(size);
    for name in screens::ART_BY_PICTURE {
        let mut renderers = [(); 2].map(|()| drawing::renderer(ColorDepth::TrueColor, size));
        for t in 0..24 {
            let names = [name, name.trim_end_matches("-picture")];
            let [by_picture, by_pixel] = [0, 1].map(|n| {
                let screen = screens::frame(names[n], size, t);
                renderers[n].render(|canvas| assets.draw(&screen, canvas)).to_vec()
            });
            assert!(by_picture == by_pixel, "{name} {t}");
        }
    }
}

#[test]
fn wrong_bytes_and_sizes_are_refused() {
    let error =
        |width, height| Picture::from_rgba(width, height, &[0; 12]).unwrap_err().to_string();
    assert_eq!(error(2, 2), "a picture of 2x2 needs 16 bytes, four for each pixel, but has 12");
    assert_eq!(
        error(4097, 1),
        "the picture is 4097x1, but each side must be from 0 to 4096 pixels"
    );
    assert!(error(-1, -3).contains("-1x-3"));
}

#[cfg(feature = "png")]
mod files {
    use arcade::Picture;
    use png::{BitDepth, ColorType, Encoder};

    /// A PNG file of one row. Its palette is a clear red and an opaque green.
    fn file(width: u32, kind: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, width, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        if kind == ColorType::Indexed {
            encoder.set_palette(&[255, 0, 0, 0, 255, 0]);
            encoder.set_trns(&[0]);
        }
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        bytes
    }

    #[test]
    fn every_kind_of_png_is_read() {
        use BitDepth::{Eight, One, Sixteen};
        use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
        for (kind, depth, samples, rgba) in [
            (Rgba, Eight, &[1, 2, 3, 4, 5, 6, 7, 8][..], [1, 2, 3, 4, 5, 6, 7, 8]),
            (Rgb, Eight, &[1, 2, 3, 5, 6, 7], [1, 2, 3, 255, 5, 6, 7, 255]),
            (Rgb, Sixteen, &[1, 1, 2, 2, 3, 3, 5, 5, 6, 6, 7, 7], [1, 2, 3, 255, 5, 6, 7, 255]),
            (Grayscale, One, &[0b0100_0000], [0, 0, 0, 255, 255, 255, 255, 255]),
            (Grayscale, Sixteen, &[9, 9, 7, 7], [9, 9, 9, 255, 7, 7, 7, 255]),
            (GrayscaleAlpha, Eight, &[9, 1, 7, 2], [9, 9, 9, 1, 7, 7, 7, 2]),
            (Indexed, One, &[0b0100_0000], [255, 0, 0, 0, 0, 255, 0, 255]),
        ] {
            let read = Picture::from_png(&file(2, kind, depth, samples));
            assert_eq!(read, Picture::from_rgba(2, 1, &rgba), "{kind:?} {depth:?}");
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let error = |bytes: &[u8]| Picture::from_png(bytes).unwrap_err().to_string();
        let sheet = include_bytes!("../../../examples/canyon.png");
        assert!(error(b"\xff\xd8\xff\xe0 a JPEG").starts_with("not a PNG file"));
        for length in [8, 30, sheet.len() / 2] {
            assert_eq!(error(&sheet[..length]), "the PNG file is cut short");
        }
        let mut damaged = *sheet;
        damaged[200] ^= 1;
        assert!(error(&damaged).starts_with("the PNG file is damaged: "));
        let wide = file(4097, ColorType::Grayscale, BitDepth::Eight, &[0; 4097]);
        assert!(error(&wide[..40]).starts_with("the picture is 4097x1"));
    }
}
