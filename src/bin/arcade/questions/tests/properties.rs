//! Seeded properties: banks read back as they were written, and no damage makes a reader panic.

use fastrand::Rng;
use serde_json::json;

use super::fixtures::FIXTURES;
use super::{bank, parse_with};
use crate::questions::wording::letter;

/// A question's text, its options and the place of the right one.
type Item = (String, Vec<String>, usize);

/// Words that mean something to one format or another.
const WORDS: [&str; 16] = [
    "owl", "é", "東京", "a,b", "c;d", "\"hi\"", "it's", "x|y", "1=1", "~", "{z}", "#", "::", "\\",
    "50%", "< 3",
];

/// A few random questions, the first of which proves any base.
fn items(rng: &mut Rng) -> Vec<Item> {
    let mut phrase = |n| format!("w{n} {} {} end", WORDS[rng.usize(..16)], WORDS[rng.usize(..16)]);
    (0..6).map(|n| (phrase(9), (0..4).map(&mut phrase).collect(), n * 3 % 4)).collect()
}

/// The questions as a table, written by an independent library.
fn table(items: &[Item], separator: u8, key: fn(&Item) -> String) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    writer.write_record(["Question", "A", "B", "C", "D", "Answer"]).unwrap();
    for item in items {
        writer.write_record([&item.0].into_iter().chain(&item.1).chain([&key(item)])).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// The questions in every text format.
fn files(items: &[Item]) -> [String; 15] {
    let each = |write: &dyn Fn(&Item) -> String| items.iter().map(write).collect::<String>();
    let lettered = |options: &[String], sign: &str| -> String {
        options.iter().enumerate().map(|(at, o)| format!("{}{sign} {o}\n", letter(at))).collect()
    };
    let piped = |text: &String| text.replace('|', "||") + "|";
    let escaped = |text: &str| {
        "\\~=#{}:".chars().fold(text.to_owned(), |text, c| text.replace(c, &format!("\\{c}")))
    };
    let listed = |(_, options, right): &Item, write: &dyn Fn(&String, bool) -> String| -> String {
        options.iter().enumerate().map(|(at, option)| write(option, at == *right)).collect()
    };
    let xml = |text: &str| format!("<text>{}</text>", quick_xml::escape::escape(text));
    let xml_question = |item: &Item| {
        let answers = listed(item, &|o, right| {
            format!("<answer fraction='{}'>{}</answer>", u8::from(right) * 100, xml(o))
        });
        format!(
            "<question type='multichoice'><questiontext>{}</questiontext>{answers}</question>\n",
            xml(&item.0)
        )
    };
    [
        format!("<quiz>{}</quiz>", each(&xml_question)),
        each(&|item| {
            format!(
                "- question: '{}'\n  answer: {}\n  options:\n{}",
                item.0.replace('\'', "''"),
                item.2,
                listed(item, &|o, _| format!("  - {}\n", json!(o)))
            )
        }),
        each(&|(q, o, a)| format!("{}\n", json!({"swali": q, "yote": o, "jibu": o[*a]}))),
        each(&|item| {
            format!(
                "### {}\n\n{}\n",
                item.0,
                listed(item, &|o, right| format!("- [{}] {o}\n", if right { 'x' } else { ' ' }))
            )
        }),
        each(&|item| {
            format!(
                "{}\n{}\n",
                item.0,
                listed(item, &|o, right| format!("{}{o}\n", if right { "*" } else { "" }))
            )
        }),
        each(&|(q, o, a)| format!("{q}\n{}\n{}\n\n", o.join("\n"), letter(*a))),
        each(&|(q, o, a)| {
            format!("**Q: {q}**\n{}\n**Answer:** {}\n\n---\n", lettered(o, "."), o[*a])
        }),
        table(items, b',', |item| letter(item.2).into()),
        table(items, b';', |item| (item.2 + 1).to_string()),
        table(items, b'\t', |item| item.1[item.2].clone()),
        each(&|(q, o, a)| format!("{}{}{a}\n", piped(q), String::from_iter(o.iter().map(piped)))),
        each(&|(q, o, a)| format!("{}\n", json!({"question": q, "options": o, "answer": a}))),
        each(&|(q, o, a)| format!("#Q {q}\n^ {}\n{}\n", o[*a], lettered(o, ""))),
        each(&|(q, o, a)| format!("{q}\n{}ANSWER: {}\n", lettered(o, ")"), letter(*a))),
        each(&|(q, o, a)| {
            let answer =
                |at: usize| format!("{}{} ", if at == *a { '=' } else { '~' }, escaped(&o[at]));
            format!("{} {{{}}}\n\n", escaped(q), String::from_iter((0..4).map(answer)))
        }),
    ]
}

#[test]
fn a_bank_reads_back_the_same_from_every_text_format() {
    for seed in 0..40 {
        let items = items(&mut Rng::with_seed(seed));
        for file in files(&items) {
            let read = bank(&file)
                .questions
                .into_iter()
                .map(|q| (q.text.clone(), q.options.clone(), q.right_places()[0]));
            assert_eq!(Vec::from_iter(read), items, "seed {seed}\n{file}");
        }
    }
}

/// Replaces a few stretches of a file by bytes that mean something to one format or another.
fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let signs = b"\"\n\r\t,;|{}[]()~=#\\:<>&%^*-+`?. AB012\x1b\x00\xc3\xe2\xff";
    for _ in 0..rng.usize(1..20) {
        let start = rng.usize(..bytes.len());
        let end = bytes.len().min(start + rng.usize(..8));
        bytes.splice(start..end, [signs[rng.usize(..signs.len())]]);
    }
}

/// Asserts that whatever questions a file gives are usable.
fn assert_usable(bytes: &[u8], flags: &str) {
    for q in parse_with(bytes, flags).iter().flat_map(|bank| &bank.questions) {
        assert!(q.right_places().is_empty() || (2..=6).contains(&q.options.len()));
        assert!(!q.answer_text().is_empty());
        for text in q.options.iter().chain([&q.text]).chain(&q.explanation).chain(&q.topic) {
            assert!(!text.is_empty() && !text.contains(|c: char| c.is_control() && c != '\n'));
        }
    }
}

#[test]
fn damage_never_panics_or_yields_an_unusable_question() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let flags =
            ["", "", "--columns question,option,answer --header", "--separator :"][rng.usize(..4)];
        let fixtures = FIXTURES.iter().map(|fixture| fixture.bytes());
        for mut bytes in files(&items(&mut rng)).map(String::into_bytes).into_iter().chain(fixtures)
        {
            damage(&mut bytes, &mut rng);
            assert_usable(&bytes, flags);
        }
    }
}

#[test]
fn typed_lines_in_any_order_never_panic() {
    let lines = Vec::from_iter(
        "||Why?|1. Why?|## 2|Q:|A) x|B) y|*C) z|a) x b) y|1. x|2. y|- x|- [x] y|x|*y|é ✓|b|2|Answer: B|Answer:|Answers|Options:|\
         Hint: x|Topic: x|---|```|<details><summary>A</summary>|</details>|**|(correct)"
            .split('|'),
    );
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let text = Vec::from_iter((0..rng.usize(1..16)).map(|_| lines[rng.usize(..lines.len())]));
        assert_usable(text.join("\n").as_bytes(), "");
    }
}
