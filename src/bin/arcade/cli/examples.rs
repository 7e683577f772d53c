//! What `--help` ends with, for the commands that are not games.

pub const ARCADE: &str = "\
Examples:
  arcade
  arcade snake --mode multi --level hard
  arcade simon cmds.txt
  arcade --mute trivia questions.csv

Environment:
  ARCADE_HOME    One folder for settings, scores and everything else
  ARCADE_PLAYER  The program that plays a WAV file
  NO_COLOR       Turns colour off, unless --color is given

Exit status: 0 for a normal end, 1 for a bad file or a failure, 2 for wrong usage.";

pub const SERVE: &str = "\
Examples:
  arcade serve --present --listen 0.0.0.0:2222 --web 8080
  arcade serve snake --level moderate --bots 1
  arcade serve trivia quiz.csv --timer 30 --listen 0.0.0.0:2222";

pub const MARKS: &str = "\
Examples:
  arcade marks results.csv
  arcade marks results.csv --csv > marks.csv";

pub const REPLAY: &str = "\
Examples:
  arcade replay
  arcade replay duel.replay --verify";

pub const SCORES: &str = "\
Examples:
  arcade scores
  arcade scores --json";

pub const CHECK: &str = "\
Examples:
  arcade check questions.csv
  arcade check --show --columns question,right,wrong,wrong questions.csv
  arcade check --csv handout.docx > questions.csv
  arcade check --strict quizzes/
  arcade check --json --answers zero-based questions.csv";

pub const COMPLETIONS: &str = "\
Examples:
  arcade completions bash > ~/.local/share/bash-completion/completions/arcade
  arcade completions fish > ~/.config/fish/completions/arcade.fish";

pub const MAN: &str = "\
Examples:
  arcade man > arcade.1";
