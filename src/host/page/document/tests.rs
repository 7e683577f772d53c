use super::*;

#[test]
fn the_page_is_small_and_names_no_other_server() {
    let page = document("<b>Paint", "nonce", &PageKind { door: "", modules: &[] });
    assert!(page.contains("<title>&#60;b&#62;Paint</title>"));
    assert!(page.len() < 100_000 && !page.contains("://"));
}
