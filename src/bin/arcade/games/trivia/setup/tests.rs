use super::*;
use crate::quiz::tests::question;

#[test]
fn a_players_topic_replaces_a_party_one_and_joins_any_other() {
    let own =
        |topic: &str| Question { topic: Some(topic.into()), ..question("Who?", &["A", "B"], 0) };
    let own =
        QuestionSet { questions: vec![own("music"), own("science")], ..QuestionSet::default() };
    let topics = Topics::new(with_built_in(own).questions);
    let count = |name| topics.questions(topics.find(name).unwrap()).count();
    assert_eq!((count("music"), count("film")), (1, 60));
    assert!(count("science") > 1);
}
