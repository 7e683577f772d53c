//! The page as one HTML document, so that a browser gets all of it or none.

/// The modules that show a seat, each after those that it imports.
const SEAT_MODULES: [&str; 8] = [
    include_str!("assets/style.js"),
    include_str!("assets/painter.js"),
    include_str!("assets/screen.js"),
    include_str!("assets/form.js"),
    include_str!("assets/sound.js"),
    include_str!("assets/input.js"),
    include_str!("assets/touch.js"),
    include_str!("assets/game.js"),
];

/// What one kind of page has of its own.
pub struct PageKind<'a> {
    /// The HTML that shows while the game does not.
    pub door: &'a str,
    pub modules: &'a [&'a str],
}

/// The document with a title. Its scripts and styles carry a nonce for the content security policy.
pub fn document(title: &str, nonce: &str, own: &PageKind) -> String {
    let lines = SEAT_MODULES.iter().chain(own.modules).flat_map(|module| module.lines());
    let code = lines.filter(|line| !line.starts_with("import "));
    let script = Vec::from_iter(code.map(|line| line.trim_start_matches("export "))).join("\n");
    include_str!("assets/index.html")
        .replace("{nonce}", nonce)
        .replace("{title}", &escaped(title))
        .replace("/* {style} */", include_str!("assets/page.css"))
        .replace("/* {failure} */", include_str!("assets/failure.js"))
        .replace("/* {script} */", &script)
        .replace("<!-- {door} -->", own.door)
}

/// Text as HTML, in which nothing is markup or one of the document's placeholders.
fn escaped(text: &str) -> String {
    let escape =
        |c: char| if "&<>{".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests;
