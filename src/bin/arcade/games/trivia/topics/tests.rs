use super::*;
use crate::quiz::tests::question;

fn topics(names: &[&str]) -> Topics {
    let about = |&name: &&str| Question {
        topic: Some(name.into()),
        ..question("Which?", &["This", "That"], 0)
    };
    Topics::new(names.iter().map(about))
}

#[test]
fn topics_keep_their_first_order_and_spelling() {
    let topics = topics(&["Zoo", "Art", "ZOO"]);
    let sizes = topics.choices().map(|c| (topics.name(c), topics.questions(c).count()));
    assert_eq!(Vec::from_iter(sizes), [("Mixed", 3), ("Zoo", 2), ("Art", 1)]);
}

#[test]
fn a_topic_is_found_by_its_name_or_a_telling_part() {
    let topics = topics(&["Art", "Martial Arts", "Cities of Canada"]);
    let cases = [
        ("RANDOM", Ok("Mixed")),
        ("mixed", Ok("Mixed")),
        ("art", Ok("Art")),
        ("cities-of-canada", Ok("Cities of Canada")),
        ("canada", Ok("Cities of Canada")),
        ("rt", Err("'rt' fits several topics; choose from: Art, Martial Arts")),
        (
            "?",
            Err("no topic is called '?'; choose from: Random, Art, Martial Arts, Cities of Canada"),
        ),
    ];
    for (wanted, expected) in cases {
        let found = topics.find(wanted).map(|choice| topics.name(choice));
        assert_eq!(found, expected.map_err(String::from));
    }
}
