//! Decoding PNG and JPEG files, and encoding small copies of them.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::orientation::Orientation;
use super::pixels::Pixels;

/// How each kind of file starts.
const PNG_MAGIC: &[u8] = b"\x89PNG";
const JPEG_MAGIC: &[u8] = b"\xff\xd8";

/// The most pixels that are decoded, and the longest side.
const MAX_PIXELS: usize = 60_000_000;
const MAX_SIDE: usize = 20_000;

/// The width and height that a copy fits in.
const COPY_SIZE: (usize, usize) = (800, 600);
/// The size of file that a copy should stay under, since every guest is sent it.
const COPY_BYTES: usize = 150_000;
/// The JPEG qualities that are tried, until a copy is small enough.
const QUALITIES: [u8; 3] = [80, 60, 35];

/// A picture upright, on white, scaled down and with no metadata. A PNG stays one if that is small
/// enough, as a diagram is. An error completes "the picture".
pub fn small_copy(file: &[u8]) -> Result<Vec<u8>, String> {
    let (pixels, orientation) = decode(file)?;
    let size = fitted((pixels.width, pixels.height()), orientation);
    let pixels = orientation.upright(pixels.shrunk(size));
    if file.starts_with(PNG_MAGIC) {
        let copy = encode_png(&pixels).map_err(damaged)?;
        if copy.len() <= COPY_BYTES {
            return Ok(copy);
        }
    }
    let mut copy = Vec::new();
    for quality in QUALITIES {
        copy = encode_jpeg(&pixels, quality).map_err(damaged)?;
        if copy.len() <= COPY_BYTES {
            break;
        }
    }
    Ok(copy)
}

/// A file's pixels as they are stored, and no smaller than its copy needs them.
pub fn decode(file: &[u8]) -> Result<(Pixels, Orientation), String> {
    if file.starts_with(PNG_MAGIC) {
        decode_png(file)
    } else if file.starts_with(JPEG_MAGIC) {
        decode_jpeg(file)
    } else {
        Err("is not a PNG or JPEG file: save it as one".into())
    }
}

/// Decodes a PNG file, or the first frame of an animated one.
fn decode_png(file: &[u8]) -> Result<(Pixels, Orientation), String> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    check_size((header.width as usize, header.height as usize))?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    samples.truncate(frame.buffer_size());
    let pixels = Pixels::on_white(frame.width as usize, &samples, frame.color_type.samples());
    Ok((pixels, Orientation::in_exif(reader.info().exif_metadata.as_deref().unwrap_or_default())))
}

/// Decodes a JPEG file. A large one is scaled down as it is decoded, which is several times faster.
fn decode_jpeg(file: &[u8]) -> Result<(Pixels, Orientation), String> {
    // Unless it is strict, the decoder makes the rest of a cut-off file grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let size = decoder.dimensions().unwrap_or_default();
    check_size(size)?;
    let orientation = Orientation::in_exif(decoder.exif().map_or(&[], Vec::as_slice));
    let needed = fitted(size, orientation);
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    let reduced = scales.into_iter().find_map(|scale| {
        let (width, height) = decoder.scaled_dimensions(scale)?;
        (width >= needed.0 && height >= needed.1).then_some((scale, (width, height)))
    });
    let (width, height) = reduced.map_or(size, |(_, size)| size);
    let mut rgb = vec![[0; 3]; width * height];
    match reduced {
        Some((scale, _)) => decoder.decode_scaled_into(scale, rgb.as_flattened_mut()),
        None => decoder.decode_into(rgb.as_flattened_mut()),
    }
    .map_err(damaged)?;
    Ok((Pixels { width, rgb }, orientation))
}

/// Refuses a width and height that are past the limits, before any pixel is decoded.
fn check_size((width, height): (usize, usize)) -> Result<(), String> {
    if width.min(height) == 0 {
        return Err(damaged("it has no pixels"));
    }
    if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        let limit = "the limit is 60 million pixels, and 20,000 a side";
        return Err(format!("is too large at {width}x{height}: {limit}"));
    }
    Ok(())
}

/// The size to scale stored pixels to, so that they fit in [`COPY_SIZE`] once they are upright.
fn fitted((width, height): (usize, usize), orientation: Orientation) -> (usize, usize) {
    let room = if orientation.is_sideways() { (COPY_SIZE.1, COPY_SIZE.0) } else { COPY_SIZE };
    let scale = (room.0 as f64 / width as f64).min(room.1 as f64 / height as f64).min(1.0);
    let scaled = |length: usize| ((length as f64 * scale).round() as usize).max(1);
    (scaled(width), scaled(height))
}

/// Some pixels as a PNG file.
pub fn encode_png(pixels: &Pixels) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width as u32, pixels.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.rgb.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

/// Some pixels as a JPEG file, at a quality up to 100.
pub fn encode_jpeg(pixels: &Pixels, quality: u8) -> Result<Vec<u8>, jpeg_encoder::EncodingError> {
    let mut file = Vec::new();
    jpeg_encoder::Encoder::new(&mut file, quality).encode(
        pixels.rgb.as_flattened(),
        pixels.width as u16,
        pixels.height() as u16,
        jpeg_encoder::ColorType::Rgb,
    )?;
    Ok(file)
}

/// What to say of a picture that a library fails on.
fn damaged(error: impl Display) -> String {
    format!("is damaged: save it again ({})", error.to_string().trim())
}
