//! The scene that these tests play. It runs in a second process of this test program.

use std::process::Command;

use arcade::{Canvas, Color, Context, Event, Key, Needs, Options, Pace, Scene, Sound, Style, ui};

use crate::support::pty::Pty;

/// The arguments that make this test program run [`process`] and nothing else.
const ARGUMENTS: [&str; 4] = ["terminal::probe::process", "--exact", "--ignored", "--nocapture"];

/// Shows the last event, turns on every reporting mode, and takes orders by function key.
#[derive(Default)]
pub struct Probe {
    ticks: u32,
    keys: u32,
    last: Option<Event>,
    still: bool,
    flooding: bool,
    /// Whether orders are ignored, so that noise cannot give any.
    deaf: bool,
}

/// The keys that give the probe its orders.
pub mod order {
    pub const PANIC: &str = "\x1b[15~";
    pub const PANIC_ELSEWHERE: &str = "\x1b[17~";
    pub const TOGGLE_STILL: &str = "\x1b[18~";
    /// Changes every cell in every frame, until it is given again.
    pub const TOGGLE_FLOOD: &str = "\x1b[19~";
    pub const STOP_OBEYING: &str = "\x1b[20~";
    pub const EFFECT: &str = "\x1b[21~";
    pub const MUSIC: &str = "\x1b[23~";
}

impl Probe {
    /// Carries out the order that a key gives.
    fn obey(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Char('q') => cx.quit(),
            Key::Char('p') => cx.pause(),
            Key::Char('d') => {
                Vec::from_iter(cx.seats()).into_iter().for_each(|seat| cx.dismiss(seat))
            }
            Key::Char('m') => cx.set_muted(!cx.is_muted()),
            Key::F(5) => panic!("the scene fell over"),
            Key::F(6) => drop(std::thread::spawn(|| panic!("a worker fell over"))),
            Key::F(7) => self.still = !self.still,
            Key::F(8) => self.flooding = !self.flooding,
            Key::F(9) => self.deaf = true,
            Key::F(10) => cx.play(Sound::new("effect", || Some("an effect.wav".into()))),
            Key::F(11) => cx.set_music(Some(Sound::new("music", || Some("music.wav".into())))),
            _ => {}
        }
    }
}

impl Scene for Probe {
    fn tick(&mut self, cx: &mut Context) {
        self.ticks += 1;
        if self.flooding {
            std::fs::write("ticks", vec![0; self.ticks as usize]).unwrap();
        }
        while let Some((_, event)) = cx.next_event() {
            if let Event::Key(key) = event {
                self.keys += 1;
                if !self.deaf {
                    self.obey(key, cx);
                }
            }
            self.last = Some(event);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (width, height, style) =
            (canvas.width(), canvas.height(), Style::new().fg(Color::RED).bold());
        let mut inside = ui::panel(canvas, "Probe", style);
        for (x, y) in
            (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|_| self.flooding)
        {
            inside.put(x, y, '#', style.bg(Color::Rgb(x as u8, y as u8, self.ticks as u8)));
        }
        inside.text(0, 0, format_args!("size {width}x{height} keys {}.", self.keys), style);
        inside.text(0, 1, format_args!("last {:?}", self.last), style);
        inside.text(0, 2, format_args!("{:?} at tick {}", self.pace(), self.ticks), style);
    }

    fn pace(&self) -> Pace {
        if self.still { Pace::Still } else { Pace::Live }
    }

    fn needs(&self) -> Needs {
        Needs::new().size(40, 12).pointer().held_keys()
    }

    fn close(&mut self, cx: &mut Context) {
        cx.report("the probe closed");
    }
}

#[test]
#[ignore = "the process that the other tests start"]
fn process() {
    let Ok(afterwards) = std::env::var("PROBE") else { return };
    let options = match afterwards.as_str() {
        "record" => Options::new().record("game.recording"),
        "replay" => Options::new().replay("game.recording"),
        "guest" => Options::new().as_guest("Ada"),
        _ => Options::new(),
    };
    if let Err(error) = options.run(Probe::default()) {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
    if afterwards == "read" {
        println!("type a line");
        println!("read {:?}", std::io::stdin().lines().next().unwrap().unwrap());
    }
    std::process::exit(0);
}

/// The command that runs the probe.
pub fn command(terminal: &Pty) -> Command {
    let mut command = terminal.command(std::env::current_exe().unwrap());
    command.args(ARGUMENTS).env("PROBE", "exit");
    command
}

/// The same command, for a shell.
pub fn command_line() -> String {
    format!("PROBE=exit \"{}\" {}", std::env::current_exe().unwrap().display(), ARGUMENTS.join(" "))
}

/// A terminal on which the probe has drawn its first frame.
pub fn start() -> Pty {
    start_with(|_, _| {})
}

/// The same, after a change to the terminal or the command.
pub fn start_with(prepare: impl FnOnce(&mut Pty, &mut Command)) -> Pty {
    let mut terminal = Pty::new();
    let mut command = command(&terminal);
    prepare(&mut terminal, &mut command);
    terminal.spawn(&mut command).wait_for("at tick");
    terminal
}

/// Waits until the probe's frame fills a window of this size, with nothing left over inside.
pub fn wait_for_whole_picture(terminal: &mut Pty, width: usize, height: usize) {
    terminal.wait_until("the picture is whole", |terminal| {
        let screen = terminal.screen();
        let lines: Vec<_> = screen.lines().collect();
        screen.contains(&format!("size {width}x{height}"))
            && lines.iter().all(|line| line.chars().count() == width && !line.contains('#'))
            && lines[height - 1] == format!("└{}┘", "─".repeat(width - 2))
    });
}
