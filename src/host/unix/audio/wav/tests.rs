use super::*;

fn length_of(rate: u32, claimed: u32, samples: usize) -> Option<Duration> {
    let head = b"RIFF\0\0\0\0WAVEJUNK\x01\0\0\0x\0fmt \x10\0\0\0\x01\0\x01\0\0\0\0\0";
    let (rate, claimed, samples) = (rate.to_le_bytes(), claimed.to_le_bytes(), vec![0; samples]);
    let wav = [head, &rate[..], b"\x01\0\x08\0data", &claimed, &samples].concat();
    find_samples(Cursor::new(&wav), wav.len() as u64)?.length()
}

#[test]
fn the_length_is_that_of_the_samples_that_are_there() {
    assert_eq!(length_of(8000, 2000, 2500), Some(Duration::from_millis(250)));
    assert_eq!(length_of(8000, u32::MAX, 4000), Some(Duration::from_millis(500)));
    assert_eq!(length_of(0, 2000, 2000), None);
}
