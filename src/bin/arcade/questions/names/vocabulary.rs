//! The words that people name their columns with, in the languages most often met.

use crate::questions::{Difficulty, Role};

/// What a word in a column's name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Question,
    /// Names the question only where nothing else does.
    Text,
    Answer,
    Option,
    Alternative,
    /// Several answers or options.
    Options,
    Right,
    Wrong,
    /// Several wrong answers.
    Distractors,
    /// Gives a name this role, whatever question or answer it speaks of.
    Names(Role),
    /// Makes "question" a serial number, but leaves "answer" the key.
    Number,
    /// Makes "image" a text about the picture.
    Caption,
    /// Adds nothing to the name.
    Filler,
    /// The letter or number of an option, with A as 1.
    Mark(usize),
    /// A value of the difficulty column.
    Level(Difficulty),
    Unknown,
}

/// Each meaning, with the words for it.
pub const WORDS: &[(Word, &str)] = &[
    (
        Word::Question,
        "question questions mcq q ques qn prompt stem statement frage fragen pregunta preguntas \
         enunciado énoncé pergunta questão domanda quesito vraag fråga spørsmål spørgsmål kysymys \
         pytanie otázka kérdés întrebare soru pertanyaan soal hỏi вопрос питання запитання ερώτηση \
         سؤال السؤال שאלה प्रश्न คำถาม 问题 問題 题目 題目 题干 質問 問題文 문제 질문",
    ),
    (Word::Text, "text txt title name label value content texte texto testo tekst текст"),
    (
        Word::Answer,
        "answer ans response antwort réponse respuesta resposta risposta antwoord svar vastaus \
         odpowiedź odpověď válasz răspuns cevap yanıt jawaban đáp ответ відповідь απάντηση الإجابة \
         الجواب תשובה उत्तर คำตอบ 答案 回答 解答 答え 답",
    ),
    (
        Word::Option,
        "option opt op choice variant auswahl möglichkeit choix proposition opción \
         opção opzione scelta optie keuze alternativ vaihtoehto opcja možnost seçenek \
         şık pilihan opsi вариант варіант επιλογή الخيار خيار विकल्प ตัวเลือก 选项 選項 選択肢 보기 \
         선택지",
    ),
    (
        Word::Options,
        "options answers choices alternatives responses antworten antwortmöglichkeiten optionen réponses \
         propositions opciones respuestas opções respostas alternativas opzioni risposte opties \
         antwoorden варианты ответы",
    ),
    (
        Word::Right,
        "correct right solution key richtig richtige korrekt korrekte lösung bonne correcte \
         correcta correcto solución correta certa gabarito corretta esatta giusta soluzione juist \
         juiste goed goede rätt riktig rigtigt oikea poprawna prawidłowa správná helyes corect \
         doğru benar kunci đúng правильный верный правильна σωστή الصحيحة נכונה सही 正确答案 正確答案 \
         正解 正答 정답",
    ),
    (
        Word::Wrong,
        "wrong incorrect distractor distracter decoy fake falsch falsche mauvaise \
         mauvaises fausse incorrecte incorrecta incorrectas falsa errada incorreta sbagliata \
         errata fout foute fel błędna yanlış salah неправильный неверный गलत 错误答案 不正解 誤答 오답",
    ),
    (
        Word::Names(Role::Topic),
        "topic category subject theme kategorie thema fach catégorie sujet categoría tema \
         argomento materia categorie onderwerp kategori kategoria temat konu тема категория विषय \
         类别 分类 主题 カテゴリ カテゴリー 주제",
    ),
    (
        Word::Names(Role::Hint),
        "hint hints clue tip hinweis tipp indice astuce pista dica suggerimento indizio \
         podpowiedź ipucu подсказка संकेत 提示 ヒント 힌트",
    ),
    (
        Word::Names(Role::Difficulty),
        "difficulty level schwierigkeit schwierigkeitsgrad difficulté niveau dificultad nivel \
         dificuldade difficoltà livello moeilijkheid trudność poziom zorluk сложность уровень 难度 \
         難易度 난이도",
    ),
    (Word::Alternative, "alternative alternativa"),
    (Word::Names(Role::Spellings), "accept accepted acceptable aliases spellings"),
    (Word::Names(Role::Tolerance), "tolerance tolerances toleranz tolerancia tolleranza"),
    (Word::Names(Role::CaseSensitive), "sensitive usecase"),
    (Word::Names(Role::Shuffle), "shuffle"),
    (Word::Names(Role::Kind), "type typ tipo"),
    (Word::Distractors, "distractors distracters decoys"),
    (Word::Number, "# id no nr num number nummer numéro номер 序号 番号 번호"),
    (
        Word::Names(Role::Explanation),
        "explanation explanations explain feedback rationale reason reasoning justification \
         erklärung erläuterung begründung explication explicación explicação justificativa \
         spiegazione uitleg förklaring wyjaśnienie açıklama penjelasan pembahasan объяснение \
         пояснение 解析 解释 解説 해설",
    ),
    (
        Word::Names(Role::Time),
        "time timer seconds secs sec duration zeit zeitlimit sekunden temps durée tiempo tempo \
         tijd tid czas süre waktu время 时间 時間 制限時間",
    ),
    (
        Word::Names(Role::Ignored),
        "code url link audio video comment note notes points score marks round source author \
         count punkte",
    ),
    (
        Word::Names(Role::Picture),
        "image images picture img photo diagram bild foto imagen imagem immagine картинка 图片 画像",
    ),
    (Word::Caption, "alt caption credit credits attribution"),
    (Word::Filler, "the of in is limit index idx letter position optional de la der die câu án"),
    (Word::Level(Difficulty::Easy), "easy beginner low leicht einfach facile fácil легкий 简单"),
    (
        Word::Level(Difficulty::Medium),
        "medium normal moderate intermediate average mittel moyen moyenne medio media средний 中等",
    ),
    (
        Word::Level(Difficulty::Hard),
        "hard difficult advanced expert high schwer schwierig difficile difícil сложный 困难",
    ),
];

/// The alphabets that options are lettered in.
pub const ALPHABETS: [&str; 3] = ["abcdefghij", "абвгде", "αβγδε"];
