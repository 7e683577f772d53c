//! The page as one HTML document, so that a browser gets all of it or none.

/// The modules of the script, each after those that it imports.
const MODULES: [&str; 10] = [
    include_str!("page/style.js"),
    include_str!("page/screen.js"),
    include_str!("page/form.js"),
    include_str!("page/sound.js"),
    include_str!("page/input.js"),
    include_str!("page/touch.js"),
    include_str!("page/game.js"),
    include_str!("page/visit.js"),
    include_str!("page/link.js"),
    include_str!("page/main.js"),
];

/// The document with a title. Its scripts and styles carry a nonce for the content security policy.
pub fn document(title: &str, nonce: &str) -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let code = lines.filter(|line| !line.starts_with("import "));
    let script = Vec::from_iter(code.map(|line| line.trim_start_matches("export "))).join("\n");
    include_str!("page/index.html")
        .replace("{nonce}", nonce)
        .replace("{title}", &escaped(title))
        .replace("/* {style} */", include_str!("page/page.css"))
        .replace("/* {failure} */", include_str!("page/failure.js"))
        .replace("/* {script} */", &script)
}

/// Text as HTML, in which nothing is markup or one of the document's placeholders.
fn escaped(text: &str) -> String {
    let escape =
        |c: char| if "&<>{".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests;
