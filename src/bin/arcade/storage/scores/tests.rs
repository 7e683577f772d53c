use super::*;

fn entry(score: u64, name: &str) -> ScoreEntry {
    let score_key = ScoreKey::new("snake", "single", "hard");
    ScoreEntry { score_key, score, name: Some(name.into()), date: None }
}

#[test]
fn the_first_format_keeps_its_scores_among_the_ten_best() {
    let home = tempfile::tempdir().unwrap();
    let released = include_str!("../../../../../tests/fixtures/stored/scores-1.json");
    std::fs::write(home.path().join("scores.json"), released).unwrap();
    let mut table = Scores::new(&Folders::all_in(home.path())).table().unwrap();
    [0, 35, 40].into_iter().chain(1..20).for_each(|score| table.add(entry(score, "Ada")));
    let scores = |entries: &[ScoreEntry]| Vec::from_iter(entries.iter().map(|entry| entry.score));
    let all: Vec<_> = table.contests().map(scores).collect();
    assert_eq!(all, [vec![1000], vec![40, 35, 35, 19, 18, 17, 16, 15, 14, 13]]);
    assert_eq!((&table.scores[2].name, &table.scores[3]), (&None, &entry(35, "Ada")));
}

#[test]
fn a_zero_is_kept_only_until_there_is_a_score() {
    let mut table = ScoreTable::default();
    table.add(entry(0, "Ada"));
    table.add(entry(0, "Bob"));
    assert_eq!(table.scores, [entry(0, "Ada")]);
    table.add(entry(5, "Cy"));
    assert_eq!(table.scores, [entry(5, "Cy")]);
}
