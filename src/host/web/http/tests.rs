use super::*;

#[test]
fn the_page_is_small_and_names_no_other_server() {
    assert!(FILES.iter().map(|file| file.text.len()).sum::<usize>() < 100_000);
    assert!(FILES.iter().all(|file| !file.text.contains("://")));
}
