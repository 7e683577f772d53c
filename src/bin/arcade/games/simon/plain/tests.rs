use super::*;

#[test]
fn a_long_line_is_dropped_whole_and_the_next_is_read() {
    let bytes = [&[b'1'; 9000][..], b"\ndidn\x92t\r\n5"].concat();
    let mut input = &bytes[..];
    let expected =
        [Line::TooLong, Line::Text("didn’t\n".into()), Line::Text("5".into()), Line::End];
    assert_eq!([(); 4].map(|()| read_line(&mut input).unwrap()), expected);
}

#[test]
fn an_endless_line_is_an_error() {
    assert!(read_line(&mut io::BufReader::new(io::repeat(b'x'))).is_err());
}
