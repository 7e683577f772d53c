use super::*;

#[test]
fn names_are_short_and_all_different() {
    for naming in [Naming::Own, Naming::Nicknames] {
        let (mut rng, mut names) = (Rng::new(1), Vec::<String>::new());
        for _ in 0..330 {
            let is_taken = |name: &str| names.iter().any(|other| other == name);
            let name = naming.name_for(["東京東京東京".into(), "東京".into()], &mut rng, is_taken);
            assert!(text_width(&name) <= WIDTH && !is_taken(&name), "{name}");
            names.push(name);
        }
    }
}

#[test]
fn a_long_name_keeps_both_ends() {
    for (name, expected) in [
        ("Christopher_Adams", "Christ…Adams"),
        ("Christopher", "Christopher"),
        ("Maria de la Cruz", "Maria…a Cruz"),
        ("東京都千代田区丸", "東京都…区丸"),
    ] {
        assert_eq!(shortened(name), expected);
    }
}

#[test]
fn a_typed_name_is_tidied_or_refused() {
    assert_eq!(typed("  Ada \t L\x1b"), Ok("Ada L?".into()));
    assert!(typed(" \u{200b}").is_err() && typed("東京東京東京東").is_err());
}
