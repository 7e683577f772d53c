use super::*;

#[test]
fn names_have_their_roles() {
    let second = Role::Option(Some(2));
    let cases: [(Role, &[&str]); 9] = [
        (Role::Explanation, &["Answer explanation", "Erklärung"]),
        (Role::Time, &["Time limit (sec)", "Time in seconds", "timeLimit"]),
        (Role::Question, &["Question - max 120 characters", "Fragetext", "题目", "Câu hỏi"]),
        (second, &["B", "optionb", "Answer 2\n(Optional)", "Réponse B", "选项B", "Вариант Б"]),
        (Role::Answer, &["correctIndex", "Correct\nAnswer(s)", "Bonne reponse", "정답"]),
        (Role::Wrong, &["Wrong 1", "incorrect_answer2", "Falsche Antwort"]),
        (Role::WrongList, &["incorrectAnswers", "Distractors"]),
        (Role::Ignored, &["Question #", "Feedback image", "imageAlt", "Feedback B", "category_id"]),
        (Role::Unknown, &["", "Question 1", "Which answer is the best one?"]),
    ];
    for (role, names) in cases {
        for name in names {
            assert_eq!(NameMeaning::of(name).role, role, "{name}");
        }
    }
}

#[test]
fn options_stand_in_the_order_of_their_marks() {
    let places = |names: [&str; 3]| option_places(&names.map(NameMeaning::of));
    assert_eq!(places(["D", "A", "B"]), [Some(1), Some(2), None, Some(0)]);
    assert_eq!(places(["choice1", "choice0", "id"]), [Some(1), Some(0)]);
    assert_eq!(places(["Option", "id", "Option"]), [Some(0), Some(2)]);
}
