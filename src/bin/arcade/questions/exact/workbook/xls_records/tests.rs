use super::*;

fn record(kind: usize, data: &[u8]) -> Vec<u8> {
    [&(kind as u16).to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

#[test]
fn a_string_may_change_its_width_in_the_next_record_and_raise_a_run() {
    let first = record(0xfc, b"\x04\0\0ab");
    let further =
        record(CONTINUE, b"\x01c\0d\0\x03\0\x08\x02\0x2y\x01\0\x05\0\x02\0\0\0\x02\0\0fg");
    let stream = [first, further, record(0x0a, b"\x01\0\0z")].concat();
    let mut strings = records(&stream).next().unwrap();
    let fonts = [None, None, None, None, Some(Script::Raised)];
    let read = Vec::from_iter(std::iter::from_fn(|| strings.next_text(2, &fonts)));
    assert_eq!(read, ["abcd", "x²y", "fg"]);
}
