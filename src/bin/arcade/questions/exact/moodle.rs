//! What Moodle's two export formats, GIFT and XML, have in common.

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

/// The places of the answers that earn all the marks, given each one's share in per cent.
pub fn right_places(credits: &[f64]) -> Result<Vec<usize>, &'static str> {
    let right: Vec<usize> = (0..credits.len()).filter(|&at| credits[at] >= 100.0).collect();
    if right.is_empty() && credits.iter().filter(|&&credit| credit > 0.0).count() > 1 {
        return Err("the question has several right answers");
    }
    Ok(right)
}
