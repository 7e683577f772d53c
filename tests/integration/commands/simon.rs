//! `arcade simon` without a terminal, and `arcade check` on its files, run as a user runs them.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run in, which is also the home folder.
struct Folder(TempDir);

/// How a run ended.
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Folder {
    /// A folder with a file called `moves`.
    fn with(moves: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("moves"), moves).unwrap();
        Self(folder)
    }

    /// The text of one of its files.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs `arcade` with some input, capturing what it prints.
    fn run(&self, args: &str, input: &str) -> Run {
        self.run_into(Stdio::piped(), args, input)
    }

    /// Runs `arcade` with some input and this standard output.
    fn run_into(&self, stdout: Stdio, args: &str, input: &str) -> Run {
        let (home, typed) = (self.0.path(), self.0.path().join("typed"));
        fs::write(&typed, input).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        command.arg("--mute").args(args.split(' ')).env("ARCADE_HOME", home).env("HOME", home);
        let output = command
            .current_dir(home)
            .stdin(File::open(typed).unwrap())
            .stdout(stdout)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

#[test]
fn plays_and_logs_the_built_in_routine() {
    let folder = Folder::with("");
    let run = folder.run("simon cmds.txt --play --log log", "");
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    assert!(run.stdout.contains("built-in") && run.stdout.is_ascii());
    assert_eq!(run.stdout.matches(">o<").count(), 8);
    let third =
        if cfg!(feature = "everything") { "raises his right hand" } else { "shakes his head" };
    let deeds = [
        "his right hand",
        "his left hand",
        third,
        "shrugs",
        "on his head",
        "dances",
        "dances",
        "dances",
    ];
    let log = folder.read("log");
    assert_eq!(log.lines().count(), deeds.len());
    for (line, deed) in log.lines().zip(deeds) {
        assert!(line.contains(deed) && run.stdout.contains(deed), "{line}");
    }
    assert_eq!(
        folder.run("simon cmds --play --log log --force", "").status,
        Some(0),
        "an old log is replaced"
    );
}

#[test]
fn a_file_on_disk_comes_before_a_routine() {
    let folder = Folder::with("");
    fs::write(folder.0.path().join("cmds.txt"), "Simon says dance").unwrap();
    assert!(folder.run("simon cmds.txt", "").stdout.contains("Loaded 1 command from cmds.txt."));
}

#[test]
fn the_menu_works_line_by_line_until_the_input_ends() {
    let input = "1\nSimon says hop\n\n2\n~/moves\n2\nabsent\n9\n3\n1\n4\n";
    let run = Folder::with("Simon says dance\nhop\n").run("simon", input);
    let queues: Vec<_> =
        run.stdout.lines().filter_map(|line| line.strip_prefix("Queue: ")).collect();
    assert_eq!(queues.iter().map(|queue| &queue[..1]).collect::<String>(), "0122210");
    assert!(run.stdout.contains("dances") && !run.stdout.contains("shrugs"));
    assert!(
        run.stderr.contains("moves:2: a command must") && run.stderr.contains("absent: no such")
    );
    assert_eq!(run.status, Some(0));
}

#[test]
fn each_useless_file_has_its_own_message() {
    let cases: [(&[u8], &str, &str); 6] = [
        (b"", "absent", "absent: no such file"),
        (b"", ".", "is a folder"),
        (b"", "moves", "moves: is empty"),
        (&[1; 99], "moves", "moves: is a binary file"),
        (b"# soon\n", "moves", "moves: has no commands"),
        (b"\nSimon says\n", "moves", "moves:2: no move"),
    ];
    for (content, name, message) in cases {
        let run = Folder::with(content).run(&format!("simon --play {name}"), "");
        assert!(run.status == Some(1) && run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn two_files_are_wrong_usage() {
    let run = Folder::with("").run("simon moves moves", "");
    assert!(run.status == Some(2) && run.stderr.contains("Usage: arcade simon"));
}

#[test]
fn no_control_character_is_printed() {
    let run = Folder::with("Simon says \x1b[2J\u{9b}\x07 and more words\n")
        .run("simon moves", "\x1b[H\n4\n");
    assert!(run.stdout.contains("shrugs"));
    assert!(!run.stdout.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_closed_pipe_is_a_clean_end() {
    for args in ["simon cmds", "simon cmds --play"] {
        let (_, writer) = std::io::pipe().unwrap();
        let run = Folder::with("").run_into(writer.into(), args, "4\n");
        assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    }
}

#[test]
fn the_log_never_replaces_commands() {
    let folder = Folder::with("Simon says dance\n");
    fs::hard_link(folder.0.path().join("moves"), folder.0.path().join("link")).unwrap();
    for args in
        ["moves --log ./moves", "moves --log link", "--log moves", "cmds.txt --log cmds.txt"]
    {
        let run = folder.run(&format!("simon {args}"), "4\n");
        assert!(run.status == Some(1) && run.stderr.contains("--force"), "{args}");
    }
    assert_eq!(folder.read("moves"), "Simon says dance\n");
}

#[test]
fn a_log_that_cannot_be_written_is_an_error() {
    let full = cfg!(target_os = "linux").then_some("/dev/full");
    for log in ["absent/log", "."].into_iter().chain(full) {
        let run = Folder::with("").run(&format!("simon cmds --log {log}"), "4\n");
        assert!(run.status == Some(1) && run.stderr.contains("log cannot be written"), "{log}");
    }
}

#[test]
fn check_lists_the_commands_in_any_encoding() {
    let text = "\u{feff}Simon says, DANCE!\r\nhop\r\nSimon didn’t say fly\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let commands = json!([{"says": true, "action": "dance"}, {"says": false, "action": "fly"}]);
    for bytes in [text.as_bytes().to_vec(), utf16] {
        let folder = Folder::with(bytes);
        let run = folder.run("check --json moves", "");
        let listing: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(listing, json!({"kind": "simon", "commands": commands}));
        assert!(run.status == Some(0) && run.stderr.starts_with("moves:2: "));
        assert_eq!(folder.run("check --strict moves", "").status, Some(1));
    }
}

#[test]
fn check_explains_a_file_whose_only_command_has_no_move() {
    let run = Folder::with("Simon says\n").run("check moves", "");
    assert!(run.status == Some(1) && run.stderr.contains("moves:1: skipped: no move"));
}

#[test]
fn check_tells_commands_from_a_quiz_about_simon() {
    for (text, kind) in [
        ("Simon says dance\nA. Do it\nB. Refuse\nANSWER: A\n", "questions"),
        ("Simon says dance {T}\n", "questions"),
        ("Simon says dance\n{T}\n", "questions"),
        ("Simon says what|hop|skip|jump|dance|A\n", "questions"),
        ("question,answer\nSimon says is a game,true\nSimon says is a fish,false\n", "questions"),
        (
            "Simon says is a what,game,fish,song,car,A\nSimon says needs a what,ball,leader,net,bat,B\n",
            "questions",
        ),
        ("#Q Which is a command\n^ Simon says dance\nA Simon says dance\nB Dance\n", "questions"),
        ("Simon says, hop\nSimon says, skip\nSimon says, jump\n", "simon"),
        ("Simon says hop, skip, jump\nSimon says sit, stand, sit\n", "simon"),
        ("Simon\tsays\tdance\nSimon\tsays\thop\n", "simon"),
        ("Party\nhop\nskip\nSimon says dance\n", "simon"),
    ] {
        let run = Folder::with(text).run("check --json moves", "");
        assert!(
            run.stdout.starts_with(&format!(r#"{{"kind":"{kind}""#)),
            "{text}{}{}",
            run.stdout,
            run.stderr
        );
    }
}
