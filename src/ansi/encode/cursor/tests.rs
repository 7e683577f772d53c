use super::super::output::Output;
use super::*;

#[test]
fn takes_the_shortest_way() {
    for ((x, y), (to_x, to_y), expected) in [
        ((20, 5), (20, 5), ""),
        ((20, 5), (30, 5), "\x1b[10C"),
        ((20, 5), (18, 5), "\x08\x08"),
        ((20, 5), (15, 5), "\x1b[5D"),
        ((20, 5), (3, 5), "\x1b[4G"),
        ((20, 5), (0, 6), "\r\n"),
        ((20, 5), (19, 7), "\x08\n\n"),
        ((20, 5), (20, 11), "\n\n\n\n\n\n"),
        ((20, 5), (20, 13), "\x1b[14;21H"),
        ((20, 5), (2047, 1023), "\x1b[1024;2048H"),
        ((20, 5), (20, 4), "\x1b[5;21H"),
        ((20, 5), (0, 15), "\x1b[16H"),
        ((80, 5), (78, 5), "\x1b[79G"),
        ((UNKNOWN, 5), (78, 5), "\x1b[79G"),
    ] {
        let mut out = Output::with_capacity(0);
        Cursor { x, y, width: 80 }.go(to_x, to_y, &mut out.piece());
        assert_eq!(out.bytes(), expected.as_bytes(), "{x},{y} to {to_x},{to_y}");
    }
}
