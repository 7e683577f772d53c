use super::*;

#[test]
fn the_page_is_small_and_names_no_other_server() {
    let page = document("nonce");
    assert!(page.len() < 100_000 && !page.contains("://"));
}
