use std::fs;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::codec::{decode, encode_jpeg, encode_png, small_copy};
use super::pixels::Pixels;
use super::*;
use crate::questions::{Bank, ReadOptions, Source};

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// A blue picture whose top left quarter is red.
fn flag(width: usize, height: usize) -> Pixels {
    let colour = |at| if at % width < width / 2 && at / width < height / 2 { RED } else { BLUE };
    Pixels { width, rgb: (0..width * height).map(colour).collect() }
}

/// A small PNG file.
fn png() -> Vec<u8> {
    encode_png(&flag(4, 2)).unwrap()
}

/// The pixels of a file's copy.
fn copied(file: &[u8]) -> Pixels {
    decode(&small_copy(file).unwrap()).unwrap().0
}

/// A folder `quiz`, with `a b.png` in it and `outside.png` beside it, and the loader for a file there.
fn folder() -> (tempfile::TempDir, PictureLoader) {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("quiz/more")).unwrap();
    for name in ["quiz/a b.png", "quiz/more/c.png", "outside.png", "quiz/questions"] {
        fs::write(home.path().join(name), png()).unwrap();
    }
    let loader = PictureLoader::beside(&home.path().join("quiz/questions"));
    (home, loader)
}

/// Reads a text, and loads its pictures.
fn read(text: &str, loader: &PictureLoader) -> Bank {
    Source::Bytes(text.into()).read(&ReadOptions::default(), loader)
}

/// A table whose second question names a picture.
fn table(name: &str) -> String {
    format!("Question,Answer,Image\nP?,Oslo,\nR?,Lima,{name}\nS?,Bern,more\\c.png")
}

#[test]
fn a_picture_is_named_or_embedded() {
    let (_home, loader) = folder();
    let data = STANDARD.encode(png());
    let moodle = |source: &str| {
        format!(
            "<quiz><question type='shortanswer'><questiontext format='html'>\
             <text><![CDATA[R?<img alt='' src=\"{source}\">]]></text>\
             <file name='x y.png' encoding='base64'>\n{data}\n</file></questiontext>\
             <answer fraction='100'><text>Lima</text></answer></question></quiz>"
        )
    };
    for (text, name) in [
        ("Question,Answer,Image\nR?,Lima,a b.png", "a b.png"),
        (
            r#"{"question": "R?", "answer": "Lima", "image": {"alt": "", "src": "a b.png"}}"#,
            "a b.png",
        ),
        ("[html]R?<img src\\='a%20b.png'> {=Lima}", "a b.png"),
        ("[markdown]R? ![map](more/c.png) {=Lima}", "more/c.png"),
        (&moodle("@@PLUGINFILE@@/x%20y.png?time=1"), "(embedded)"),
        (&moodle(&format!("data:image/png;base64,{data}")), "(embedded)"),
    ] {
        let bank = read(text, &loader);
        let question = bank.questions.first().expect(text);
        let picture = question.picture.as_ref().expect(text);
        assert_eq!((&*question.text, &*picture.name), ("R?", name));
        assert_eq!(picture.checksum, crate::storage::checksum::checksum(png()));
        assert_eq!(format!("{:?}", picture.illustration()), "Some(Illustration((4, 2)))");
    }
}

#[test]
fn a_bad_picture_skips_only_its_question_with_the_line_and_the_cause() {
    let (home, loader) = folder();
    let inside = |name| home.path().join("quiz").join(name);
    let outside = home.path().join("outside.png");
    std::os::unix::fs::symlink(&outside, inside("link.png")).unwrap();
    fs::write(inside("text.png"), "words").unwrap();
    fs::write(inside("cut.png"), &png()[..45]).unwrap();
    let photograph = encode_jpeg(&flag(200, 200), 80).unwrap();
    fs::write(inside("cut.jpg"), &photograph[..photograph.len() - 400]).unwrap();
    fs::write(inside("wide.png"), encode_png(&flag(20_001, 1)).unwrap()).unwrap();
    fs::File::create(inside("huge.png")).unwrap().set_len(33 << 20).unwrap();
    for (name, cause) in [
        ("none.png", "\"none.png\" is not found"),
        ("../outside.png", "is outside"),
        (outside.to_str().unwrap(), "is outside"),
        ("link.png", "is outside"),
        ("https://example.invalid/a.png", "is not fetched"),
        ("more", "is not a file"),
        ("text.png", "is not a PNG or JPEG"),
        ("cut.png", "is damaged"),
        ("cut.jpg", "is damaged"),
        ("wide.png", "too large at 20001x1"),
        ("huge.png", "32 MiB"),
        ("(embedded)", "was embedded"),
    ] {
        let bank = read(&table(name), &loader);
        let [skip] = &bank.skipped[..] else { panic!("{name}: {:?}", bank.skipped) };
        assert!(skip.line == Some(3) && skip.cause.contains(cause), "{skip:?}");
        let has_picture = bank.questions.iter().map(|question| question.picture.is_some());
        assert_eq!(Vec::from_iter(has_picture), [false, true]);
    }
}

#[test]
fn a_question_shows_one_picture_and_none_that_belongs_to_an_answer() {
    let (_home, loader) = folder();
    let cause = |text| read(text, &loader).skipped.remove(0).cause;
    assert!(
        cause("Question,Answer,Image 1,Image 2\nP?,x,a.png,b.png").contains("several pictures")
    );
    assert!(cause("[html]P? {=<img src\\='a.png'> ~y}").contains("in an option"));
    let revealing = read("Question,Answer,Answer image\nP?,x,a b.png", &loader);
    assert_eq!(revealing.questions[0].picture, None);
}

#[test]
fn a_second_reading_opens_no_picture_again() {
    let (home, loader) = folder();
    let first = read(&table("a b.png"), &loader);
    drop(home);
    assert_eq!((first.questions.len(), &first), (3, &read(&table("a b.png"), &loader)));
}

#[test]
fn the_pictures_in_a_file_are_limited() {
    let (_home, loader) = folder();
    let bank = read(&format!("Question,Answer,Image\n{}", "P?,x,a b.png\n".repeat(1001)), &loader);
    assert_eq!((bank.questions.len(), bank.skipped[0].line), (1000, Some(1002)));
}

#[test]
fn a_photograph_is_turned_upright_and_loses_its_metadata() {
    let stored = encode_jpeg(&flag(32, 16), 90).unwrap();
    // Where the red corner ends up, from the top left in reading order.
    for (orientation, corner) in (1..=8).zip([0, 1, 3, 2, 0, 1, 3, 2]) {
        let big = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation, 0, 0][..]];
        let little =
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation, 0, 0, 0][..]];
        for exif in [big.concat(), little.concat()] {
            let file = [&stored[..2], b"\xff\xe1\0\x1eExif\0\0", &exif, &stored[2..]].concat();
            let Pixels { width, rgb } = copied(&file);
            assert_eq!(width, if orientation > 4 { 16 } else { 32 });
            let corners = [0, width - 1, rgb.len() - width, rgb.len() - 1];
            assert_eq!(corners.iter().position(|&at| rgb[at][0] > 128), Some(corner));
            assert!(!small_copy(&file).unwrap().windows(4).any(|bytes| bytes == b"Exif"));
        }
    }
}

#[test]
fn a_large_picture_is_scaled_to_fit() {
    let diagram = copied(&encode_png(&flag(20, 1500)).unwrap());
    assert_eq!((diagram.width, diagram.height(), diagram.rgb[0]), (8, 600, RED));
    let photograph = copied(&encode_jpeg(&flag(4000, 40), 80).unwrap());
    assert_eq!((photograph.width, photograph.height()), (800, 8));
    let stripes = Pixels::on_white(3, &[0, 90, 240], 1).shrunk((2, 1));
    assert_eq!(stripes.rgb, [[30; 3], [190; 3]]);
}

#[test]
fn transparency_is_flattened_on_white() {
    assert_eq!(
        Pixels::on_white(2, &[0, 0, 0, 0, 255, 0, 0, 51], 4).rgb,
        [[255; 3], [255, 204, 204]]
    );
    assert_eq!(Pixels::on_white(2, &[9, 0, 9, 255], 2).rgb, [[255; 3], [9; 3]]);
}

#[test]
fn damage_never_panics() {
    let mut rng = fastrand::Rng::with_seed(1);
    let files = [png(), encode_jpeg(&flag(16, 16), 80).unwrap()];
    let mut is_refused = |file: &Vec<u8>| {
        let mut file = file.clone();
        let at = rng.usize(..file.len());
        file[at] ^= 1 << rng.u8(..4);
        small_copy(&file).is_err()
    };
    assert!(files.iter().cycle().take(300).filter(|file| is_refused(file)).count() > 100);
}
