use super::*;

#[test]
fn only_a_game_that_the_page_can_run_is_wrapped() {
    let refusal = |wasm: &[u8]| web_page("Catch", wasm).unwrap_err().to_string();
    assert!(refusal(b"\x7fELF arcade-page-1").starts_with("is not WebAssembly"));
    assert!(refusal(b"\0asm arcade-page-0").contains("this version"));

    let page = web_page("Catch", b"\0asm arcade-page-1").unwrap();
    assert!(page.contains("<title>Catch</title>") && !page.contains("://"));
}
