use super::*;

/// The action of each command that follows a frame.
fn actions(image: &mut KittyImage, wanted: Option<&Illustration>, frame: &str) -> String {
    let area = Rect { x: 2, y: 3, width: 8, height: 4 };
    let mut bytes = frame.into();
    image.update(wanted.map(|picture| (picture.clone(), area)), &mut bytes);
    let text = String::from_utf8(bytes).unwrap();
    text.split("\x1b_G").skip(1).map(|command| command.as_bytes()[2] as char).collect()
}

#[test]
fn an_image_is_sent_once_placed_after_each_change_and_removed_with_its_form() {
    let [one, other] = [1, 2000].map(|width| Illustration::new(width, vec![0; 3 * width], vec![]));
    let mut image = KittyImage::default();
    assert_eq!(actions(&mut image, None, "text"), "");
    assert_eq!(actions(&mut image, one.as_ref(), "text"), "tp");
    assert_eq!(actions(&mut image, one.as_ref(), ""), "");
    assert_eq!(actions(&mut image, one.as_ref(), "text"), "p");
    assert_eq!(actions(&mut image, one.as_ref(), "\x1b[2J"), "dtp");
    // The second chunk has only `q=2`.
    assert_eq!(actions(&mut image, other.as_ref(), ""), "dt2p");
    assert_eq!(actions(&mut image, None, "text"), "d");
}
