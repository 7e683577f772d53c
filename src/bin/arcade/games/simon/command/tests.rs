use super::*;
use crate::games::simon::acts::Act;

fn reaction(says: bool, description: &str) -> &'static str {
    Act::shown_by(Command::new(says, description).display).caption
}

#[test]
fn simon_does_what_simon_says_if_he_can() {
    for (description, expected) in [
        ("right hand up", "raises his right hand"),
        ("left hand up", "raises his left hand"),
        ("hands on head", "puts his hands on his head"),
        ("dance", "dances"),
        ("dance a jig", "shrugs"),
    ] {
        assert!(reaction(true, description).contains(expected), "{description}");
    }
}

#[test]
#[cfg(not(feature = "everything"))]
fn he_refuses_whatever_simon_did_not_say() {
    assert!(reaction(false, "dance").contains("shakes his head"));
    assert!(reaction(false, "fly").contains("shakes his head"));
}

#[test]
#[cfg(feature = "everything")]
fn he_obeys_even_what_simon_did_not_say() {
    assert!(reaction(false, "dance").contains("dances"));
    assert!(reaction(false, "fly").contains("shrugs"));
}

#[test]
fn a_very_long_move_is_shown_in_part() {
    let shown = Command::new(true, &"é".repeat(5000)).to_string();
    assert_eq!(shown, format!("Simon says {}...", "é".repeat(MAX_SHOWN_CHARACTERS)));
}
