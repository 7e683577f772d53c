use super::*;

#[test]
fn keeps_text_readable() {
    let bytes: Vec<u8> = "┌─ Montréal, Łódź, Žižkov’s 東".chars().map(ascii_for).collect();
    assert_eq!(bytes, b"+- Montreal, Lodz, Zizkov's ?");
}
