//! A real process on a pseudo-terminal, with a home folder of its own and an emulated screen.
//!
//! ```ignore
//! let mut game = Pty::arcade(&["snake", "--level", "easy"]);
//! game.wait_for("Single").send("\r");
//! game.send("\x03");
//! assert!(game.wait_for_exit().success());
//! game.assert_restored();
//! ```

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::emulator::Emulator;
use alacritty_terminal::term::TermMode;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};
use tempfile::TempDir;

/// How long any condition gets. It is generous, because only a failing test waits for it.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Signals that `nohup`, or a shell's `&`, leaves ignored in the tests. A new terminal's process
/// must not inherit that.
const OFTEN_IGNORED: [Signal; 6] =
    [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TSTP, Signal::TTIN, Signal::TTOU];

/// The question of what kind of terminal this is, and its answer.
pub const QUERY: &[u8] = b"\x1b[c";
pub const ANSWER: &[u8] = b"\x1b[?62;22c";

/// The multiplexers, for [`Pty::multiplexer`].
pub const TMUX: &[&str] = &["tmux", "-S", "socket", "-f", "tmux.conf", "new-session"];
pub const SCREEN: &[&str] = &["screen", "-U", "-c", "screenrc"];

/// Whether a process gets the terminal as its controlling one, and so its signals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Controlling,
    Detached,
}

/// A terminal, and the process that runs on it.
pub struct Pty {
    master: Option<File>,
    slave: File,
    child: Option<Child>,
    modes_at_start: String,
    home: TempDir,
    pub emulator: Emulator,
    /// Everything that has been read from the process.
    pub output: Vec<u8>,
    /// Whether a query is answered as soon as it is read.
    pub answers_queries: bool,
}

impl Pty {
    /// An 80x24 terminal with nothing running on it.
    pub fn new() -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | CLOSE_ON_EXEC).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(rustix::fs::open(name.as_c_str(), flags, Mode::empty()).unwrap());
        rustix::fs::fcntl_setfl(&master, OFlags::NONBLOCK).unwrap();
        let mut terminal = Self {
            master: Some(master.into()),
            modes_at_start: tty_modes(&slave),
            slave,
            child: None,
            home: TempDir::new().unwrap(),
            emulator: Emulator::new(80, 24),
            output: Vec::new(),
            answers_queries: true,
        };
        terminal.resize(80, 24);
        terminal
    }

    /// Runs `arcade --mute` with these arguments.
    #[cfg(feature = "games")]
    pub fn arcade(arguments: &[&str]) -> Self {
        let mut terminal = Self::new();
        terminal
            .spawn(terminal.command(env!("CARGO_BIN_EXE_arcade")).arg("--mute").args(arguments));
        terminal
    }

    /// A command with the environment of a truecolor xterm, at home in this terminal's folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("HOME", self.home()).env("ARCADE_HOME", self.home()).current_dir(self.home());
        command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]);
        command.env("ARCADE_PLAYER", "true").env("TMPDIR", self.home());
        command
    }

    /// A command that runs its arguments in a multiplexer of its own, or directly if none is given.
    pub fn multiplexer(&self, multiplexer: &[&str]) -> Command {
        let write = |name, text| std::fs::write(self.home().join(name), text).unwrap();
        write("tmux.conf", "set -g status off\nset -g destroy-unattached on\n");
        write("screenrc", "startup_message off\nautodetach off\n");
        let mut command = self.command("env");
        command.env("SCREENDIR", self.home().join("screens")).args(multiplexer);
        command
    }

    /// Starts a command on the terminal, as the leader of a new session.
    pub fn spawn(&mut self, command: &mut Command) -> &mut Self {
        self.spawn_as(command, Control::Controlling)
    }

    /// Starts a command on the terminal, which it may or may not control.
    #[allow(unsafe_code)]
    pub fn spawn_as(&mut self, command: &mut Command, control: Control) -> &mut Self {
        let tty = || self.slave.try_clone().unwrap();
        let controlled = tty();
        let start_session = move || {
            for signal in OFTEN_IGNORED {
                // SAFETY: the default action runs no code of ours.
                unsafe { libc::signal(signal.as_raw(), libc::SIG_DFL) };
            }
            rustix::process::setsid()?;
            if control == Control::Controlling {
                rustix::process::ioctl_tiocsctty(&controlled)?;
            }
            Ok(())
        };
        // SAFETY: the closure only makes system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(start_session) };
        self.child = Some(command.stdin(tty()).stdout(tty()).stderr(tty()).spawn().unwrap());
        self
    }

    /// The process's home, working and `ARCADE_HOME` folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The process's id.
    pub fn pid(&self) -> Pid {
        Pid::from_child(self.child.as_ref().unwrap())
    }

    /// Sends the process a signal.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        rustix::process::kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Types bytes, reading output only while the terminal takes no more.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let mut rest = bytes.as_ref();
        self.wait_until("the input is taken", |terminal| {
            while let Ok(written @ 1..) = terminal.master.as_ref().unwrap().write(rest) {
                rest = &rest[written..];
            }
            rest.is_empty()
        })
    }

    /// Changes the window's size.
    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.emulator.resize(width, height);
        let size = Winsize { ws_col: width, ws_row: height, ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&self.slave, size).unwrap();
        self
    }

    /// Closes the terminal under the process, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Whether the process could write to the terminal now.
    pub fn has_room(&self) -> bool {
        poll(&mut [PollFd::new(&self.slave, PollFlags::OUT)], Some(&Timespec::default())) == Ok(1)
    }

    /// Waits until the process has read all that was sent to it, answers to its queries included.
    pub fn wait_until_input_is_read(&mut self) -> &mut Self {
        self.wait_until("the input is read", |terminal| {
            let mut unread = [PollFd::new(&terminal.slave, PollFlags::IN)];
            poll(&mut unread, Some(&Timespec::default())) == Ok(0)
        })
    }

    /// The screen as lines of text.
    pub fn screen(&self) -> String {
        self.emulator.text()
    }

    /// Reads output until some text is on screen.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?} shows"), |terminal| terminal.screen().contains(text))
    }

    /// Reads output until a condition holds.
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self) {
            assert!(Instant::now() < deadline, "timed out until {what}:\n{}", self.screen());
            self.read(Duration::from_millis(5));
        }
        self
    }

    /// Waits until a condition holds, as a terminal that has stopped reading.
    pub fn stall_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self) {
            assert!(Instant::now() < deadline, "timed out until {what}");
            std::thread::park_timeout(Duration::from_millis(2));
        }
        self
    }

    /// Plays a distant terminal while a game gives it back: the release of Ctrl-C and then the
    /// answer to the game's query are sent only after all that the game has written is read.
    pub fn quit_from_afar(&mut self, key: &str) -> &mut Self {
        self.answers_queries = false;
        self.send(key).wait_until("the last query comes", |terminal| {
            terminal.is_clean() && terminal.output.ends_with(QUERY)
        });
        self.send([b"\x1b[99;5:3u", ANSWER].concat())
    }

    /// How the process ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.as_mut().unwrap().try_wait().unwrap()
    }

    /// Reads output until the process has ended and has nothing more to show.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the process ends", |terminal| terminal.status().is_some());
        while self.read(Duration::from_millis(20)) {}
        self.status().unwrap()
    }

    /// Whether the screen's modes and pen are those of a fresh terminal.
    pub fn is_clean(&self) -> bool {
        self.emulator.modes() == TermMode::default() && self.emulator.has_plain_pen()
    }

    /// Whether the screen is clean and raw mode has ended, which happen in either order.
    pub fn is_restored(&self) -> bool {
        self.is_clean() && tty_modes(&self.slave) == self.modes_at_start
    }

    /// Checks that the terminal is as the process found it.
    pub fn assert_restored(&self) {
        assert_eq!(self.emulator.modes(), TermMode::default());
        assert!(self.emulator.has_plain_pen(), "a style was left on");
        // macOS revokes a terminal when its session leader exits. There, the modes are checked by
        // the tests whose game runs under a shell or does not control the terminal.
        if cfg!(target_os = "macos") && termios::tcgetattr(&self.slave).is_err() {
            return;
        }
        assert_eq!(tty_modes(&self.slave), self.modes_at_start);
        assert!(!rustix::fs::fcntl_getfl(&self.slave).unwrap().contains(OFlags::NONBLOCK));
    }

    /// Waits a while for output, takes some, and returns whether there was any.
    pub fn read(&mut self, patience: Duration) -> bool {
        let mut sources: Vec<_> =
            self.master.iter().map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
        let _ = poll(&mut sources, Some(&patience.try_into().unwrap()));
        let mut buffer = [0; 1 << 14];
        let length = self.master.as_ref().and_then(|mut fd| fd.read(&mut buffer).ok()).unwrap_or(0);
        self.emulator.feed(&buffer[..length]);
        let searched = self.output.len().saturating_sub(QUERY.len() - 1);
        self.output.extend_from_slice(&buffer[..length]);
        let queries = self.output[searched..].windows(QUERY.len()).filter(|bytes| *bytes == QUERY);
        for _ in queries.filter(|_| self.answers_queries) {
            let _ = self.master.as_ref().unwrap().write(ANSWER);
        }
        length > 0
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// Keeps the terminal from the processes that other tests start at the same moment, where the system
/// can do that as it opens one.
#[cfg(target_os = "linux")]
const CLOSE_ON_EXEC: OpenptFlags = OpenptFlags::CLOEXEC;
#[cfg(not(target_os = "linux"))]
const CLOSE_ON_EXEC: OpenptFlags = OpenptFlags::empty();

/// A terminal's tty modes, in a form that compares.
fn tty_modes(tty: &File) -> String {
    format!("{:?}", termios::tcgetattr(tty).unwrap())
}
