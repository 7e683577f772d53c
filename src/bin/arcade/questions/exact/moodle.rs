//! What Moodle's two export formats, GIFT and XML, have in common.

use percent_encoding::percent_decode_str;

use crate::questions::wording::{decimal, quote};
use crate::questions::{Answer, Draft, PictureSource};

/// The share of the marks, in per cent, that a right answer earns.
pub const FULL_CREDIT: f64 = 100.0;

/// What stands for a question's pictures, if one of its options has a picture.
pub const OPTION_PICTURE: PictureSource = PictureSource::Unusable("in an option cannot be shown");

/// Every question gets a copy of its topic, so the length must be bounded.
const MAX_TOPIC_CHARS: usize = 200;

/// The last name in a category path such as `$course$/top/Default for Biology/Cells`.
pub fn topic_of(path: &str) -> String {
    // Moodle doubles a slash that is part of a name. Decoded text holds no NUL to confuse with it.
    let path = path.replace("//", "\0");
    let is_name = |part: &&str| {
        let is_context = part.starts_with('$') && part.ends_with('$');
        !is_context && !["", "top"].contains(part)
    };
    let name = path.rsplit('/').map(str::trim).find(is_name).unwrap_or_default();
    let name = name.strip_prefix("Default for ").unwrap_or(name).replace('\0', "/");
    htmlize::unescape_attribute(name).chars().take(MAX_TOPIC_CHARS).collect()
}

/// Marks the right options, given each one's share of the marks in per cent.
///
/// Those with all the marks are right, and partial credit beside them is wrong. Any one of them will
/// do if the player picks a single option. Where the marks are shared, all who share them are needed.
pub fn mark_options(draft: &mut Draft, credits: &[f64], picks_one: bool) {
    let places =
        |test: fn(f64) -> bool| Vec::from_iter((0..credits.len()).filter(|&at| test(credits[at])));
    let full = places(|credit| credit >= FULL_CREDIT);
    let shared = places(|credit| credit > 0.0);
    draft.is_any_of = picks_one && !full.is_empty();
    draft.answer = Answer::Marked(if full.is_empty() && shared.len() > 1 { shared } else { full });
}

/// Accepts a short answer. In it `*` stands for any text, of which only none or a space is accepted
/// here, and `\*` is a star.
pub fn accept_text(draft: &mut Draft, pattern: &str) {
    // Decoded text holds no NUL, so it can stand in for the star.
    let escaped = pattern.replace("\\*", "\0");
    if escaped.contains('*') {
        let cause = format!("the * in the answer {} does not stand for other text", quote(pattern));
        draft.warnings.push(cause);
    }
    let core = escaped.trim_matches(['*', ' ']);
    // The author of `2*3` may have meant the star, so that spelling is the one shown.
    for spelling in [core.to_owned(), core.replace('*', " ")] {
        draft.typing.spellings.push(spelling.replace('\0', "*"));
    }
}

/// Accepts a number with a tolerance. `*`, which Moodle takes for any number, adds nothing.
pub fn accept_number(draft: &mut Draft, number: &str, tolerance: &str) -> Result<(), String> {
    if number.trim() == "*" {
        return Ok(());
    }
    let value = decimal(number)
        .ok_or_else(|| format!("the answer {} is not a number", quote(number.trim())))?;
    draft.typing.spellings.push(value.to_string());
    draft.typing.tolerances.push(tolerance.into());
    Ok(())
}

/// The picture at an address in a question's text. `files` are those that the text embeds, by name.
pub fn picture_at(address: &str, files: &[(String, PictureSource)]) -> PictureSource {
    let decoded = |path: &str| {
        let path = path.split('?').next().unwrap_or_default();
        percent_decode_str(path).decode_utf8_lossy().into_owned()
    };
    let Some(path) = address.strip_prefix("@@PLUGINFILE@@/").map(decoded) else {
        return PictureSource::at(&decoded(address));
    };
    let embedded = files.iter().find(|(name, _)| Some(&**name) == path.rsplit('/').next());
    embedded.map_or(PictureSource::Named(path), |(_, picture)| picture.clone())
}
