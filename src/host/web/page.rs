//! The page as one HTML document, so that a browser gets all of it or none.

/// The modules of the script, each after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("page/screen.js"),
    include_str!("page/sound.js"),
    include_str!("page/input.js"),
    include_str!("page/visit.js"),
    include_str!("page/link.js"),
    include_str!("page/main.js"),
];

/// The document, whose scripts and styles carry a nonce for the content security policy.
pub fn document(nonce: &str) -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let code = lines.filter(|line| !line.starts_with("import "));
    let script = Vec::from_iter(code.map(|line| line.trim_start_matches("export "))).join("\n");
    include_str!("page/index.html")
        .replace("{nonce}", nonce)
        .replace("/* {style} */", include_str!("page/page.css"))
        .replace("/* {failure} */", include_str!("page/failure.js"))
        .replace("/* {script} */", &script)
}

#[cfg(test)]
mod tests;
