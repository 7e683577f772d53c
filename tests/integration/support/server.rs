//! A running `arcade serve`, and ssh clients for it.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::pty::Pty;

/// How long any condition gets. It is generous, because only a failing test waits for it.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A server with no terminal, on a free port of 127.0.0.1.
pub struct Host {
    process: Child,
    /// Holds the log and the known hosts, and is the server's home unless it was given one.
    folder: TempDir,
}

/// The command `arcade serve` with these arguments, at home in a folder.
pub fn serve(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.env_clear().env("ARCADE_HOME", home).current_dir(home).stdin(Stdio::null());
    command.arg("serve").args(arguments.split(' '));
    command
}

/// Waits until there is a value.
#[track_caller]
pub fn eventually<T>(what: &str, mut value: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(value) = value() {
            return value;
        }
        assert!(Instant::now() < deadline, "timed out until {what}");
        std::thread::park_timeout(Duration::from_millis(5));
    }
}

/// Signs in at a port with plain `ssh` and a password.
pub fn knock(port: u16, name: &str, password: &str) -> Pty {
    let mut client = dial(port, "ssh", name, &[], &[]);
    client.wait_for("password:").send(format!("{password}\r"));
    client
}

/// Starts a client for a port on a new terminal.
fn dial(port: u16, program: &str, name: &str, options: &[&str], rest: &[&str]) -> Pty {
    let mut terminal = Pty::new();
    let mut command = terminal.command(program);
    terminal.spawn(command.args(options).args(destination(port, name, &terminal)).args(rest));
    terminal
}

/// The arguments that take a client to a port of 127.0.0.1, and keep it from the user's settings and keys.
fn destination(port: u16, name: &str, terminal: &Pty) -> Vec<String> {
    let options = [
        format!("Port={port}"),
        format!("UserKnownHostsFile={}", terminal.home().join("known_hosts").display()),
        "GlobalKnownHostsFile=/dev/null".into(),
        "StrictHostKeyChecking=accept-new".into(),
        "IdentityFile=none".into(),
        "IdentityAgent=none".into(),
    ];
    let options = options.into_iter().map(|option| format!("-o{option}"));
    let no_settings = ["-F".into(), "/dev/null".into()];
    no_settings.into_iter().chain(options).chain([format!("{name}@127.0.0.1")]).collect()
}

impl Host {
    /// Starts a server with a home of its own.
    pub fn start(arguments: &str) -> Self {
        Self::start_in(None, arguments)
    }

    /// Starts a server, and waits until it listens.
    pub fn start_in(home: Option<&Path>, arguments: &str) -> Self {
        Self::start_with(home, arguments, |_| {})
    }

    /// The same, after a change to the command.
    pub fn start_with(home: Option<&Path>, arguments: &str, adjust: fn(&mut Command)) -> Self {
        let folder = TempDir::new().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        let mut command = serve(home.unwrap_or(folder.path()), arguments);
        command.args(["--listen", "127.0.0.1:0", "--seed", "1"]);
        adjust(&mut command);
        let process = command.stderr(log.try_clone().unwrap()).stdout(log).spawn().unwrap();
        let host = Self { process, folder };
        host.wait_for("Ctrl-C stops the server");
        host
    }

    /// The folder that holds the log.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The server's process id.
    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    /// All that the server has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder().join("log")).unwrap()
    }

    /// Waits until the server has printed some text.
    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        eventually(&format!("the log says {text:?}"), || self.log().find(text));
    }

    /// The word that the server printed after a label.
    pub fn printed(&self, label: &str) -> String {
        self.log().split_once(label).unwrap().1.split_whitespace().next().unwrap().into()
    }

    /// The port that the server listens on.
    pub fn port(&self) -> u16 {
        self.printed("ssh -p").parse().unwrap()
    }

    /// The port of the page for browsers.
    pub fn web_port(&self) -> u16 {
        self.printed("and for browsers on 127.0.0.1:").parse().unwrap()
    }

    /// The most memory that the server has had resident, where the system says.
    pub fn peak_memory(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap_or_default();
        let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
        let kibibytes = peak.and_then(|number| number.parse::<f64>().ok());
        kibibytes.map_or("unknown".into(), |kibibytes| format!("{:.1} MiB", kibibytes / 1024.0))
    }

    /// Starts `ssh` or `sftp` on a new terminal, with `options` before the host and `rest` after it.
    pub fn dial(&self, program: &str, name: &str, options: &[&str], rest: &[&str]) -> Pty {
        dial(self.port(), program, name, options, rest)
    }

    /// Gives the join code at a client's prompt.
    pub fn sign_in(&self, mut client: Pty) -> Pty {
        client.wait_for("password:").send(self.printed("Join code:") + "\r");
        client
    }

    /// Starts PuTTY's `plink` on a new terminal, with a saved session that sets a variable.
    pub fn dial_with_putty(&self, name: &str) -> Pty {
        let mut terminal = Pty::new();
        let sessions = terminal.home().join("putty/sessions");
        let settings = format!(
            "HostName=127.0.0.1\nPortNumber={}\nProtocol=ssh\nEnvironment=LANG=en_IN\n",
            self.port()
        );
        fs::create_dir_all(&sessions)
            .and_then(|()| fs::write(sessions.join("game"), settings))
            .unwrap();
        let fingerprint = format!("SHA256:{}", self.printed("SHA256:"));
        let mut command = terminal.command("plink");
        command.env("PUTTYDIR", terminal.home().join("putty"));
        terminal.spawn(command.args([
            "-load",
            "game",
            "-no-antispoof",
            "-noagent",
            "-hostkey",
            &fingerprint,
            "-l",
            name,
        ]));
        terminal
    }

    /// Signs in with plain `ssh`.
    pub fn knock(&self, name: &str) -> Pty {
        knock(self.port(), name, &self.printed("Join code:"))
    }

    /// Joins the game, and waits for its first frame.
    pub fn join(&self, name: &str) -> Pty {
        let mut guest = self.knock(name);
        guest.wait_for("q leave");
        guest
    }

    /// Signs in with the host code `chalk`, and waits for the host's screen.
    pub fn join_as_host(&self) -> Pty {
        let mut host = knock(self.port(), "teacher", "chalk");
        host.wait_for("g guests");
        host
    }

    /// Joins in the largest window, and takes no output until the terminal's home has a file `go`.
    ///
    /// ssh stops sending keys when its terminal is full, but not when a pipe is. So this guest can
    /// go on asking for repaints, which soon fill every buffer on the way.
    pub fn join_stalled(&self, name: &str) -> Pty {
        let script = r#"ssh "$@" | { until [ -e go ]; do sleep 1; done; cat; }"#;
        let mut terminal = Pty::new();
        let mut command = terminal.command("sh");
        command.args(["-c", script, "sh"]).args(destination(self.port(), name, &terminal));
        terminal.resize(320, 100).spawn(&mut command);
        let guest = self.sign_in(terminal);
        self.wait_for(&format!("{name} joined"));
        guest
    }

    /// Sends the server a signal, and waits for its end.
    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        eventually("the server ends", || self.process.try_wait().unwrap())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
