use super::*;

fn record(kind: usize, data: &[u8]) -> Vec<u8> {
    [&(kind as u16).to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

#[test]
fn a_shared_string_may_change_its_width_in_the_next_record() {
    let first = b"\0\0\0\0\0\0\0\0\x04\0\0ab";
    let further: [&[u8]; 1] = [b"\x01c\0d\0\x01\0\x08\x01\0eRUNS\x02\0\0fg"];
    assert_eq!(shared_string_sizes(first, further.into_iter()), [6, 1, 2]);
}

#[test]
fn a_shared_string_counts_in_every_cell_that_has_it() {
    let strings = record(SHARED_STRINGS, &[&[0; 8][..], &[0, 0x80, 0], &[b'x'; 0x8000]].concat());
    let globals = [strings, record(SHEET, &[0; 4])].concat();
    let scan = |cells| {
        Styles::scan(
            &[globals.clone(), record(SHARED_STRING_CELL, &[0; 10]).repeat(cells)].concat(),
        )
    };
    assert!(scan(4000).is_ok());
    assert_eq!(scan(4100).err(), Some(limits::MAX_UNPACKED_BYTES.refusal()));
}
