//! Runs a game from start to end: the setup before its loop, and the saving and output after.

use std::io::{self, Write};
use std::sync::Arc;

use super::cast::Cast;
use super::display::spelled;
use super::game_loop::{GameLoop, RemoteSeats};
use super::job;
use super::local_seat::{LocalSeat, Stop};
use super::signals::{self, SignalWatch};
use super::terminal::Terminal;
use crate::grid::Profile;
use crate::host::{Error, Options, recorder};
use crate::scene::{ExitLines, RunMode, Scene, Start, Stepper};

/// Opens this terminal for a game that is run with some options.
pub fn open_terminal(options: &Options) -> Result<Arc<Terminal>, Error> {
    if !options.stdin_is_data && !termion::is_tty(&io::stdin()) {
        return Err(Error::NoTerminal);
    }
    Terminal::open().map(Arc::new)
}

/// Plays a scene until it ends, on this terminal, at remote seats, or both.
pub fn play(
    scene: Box<dyn Scene>,
    options: &Options,
    terminal: Option<Arc<Terminal>>,
    mut remote: Option<Box<dyn RemoteSeats>>,
) -> Result<(), Error> {
    let mode = if remote.is_some() { RunMode::Hosted } else { RunMode::Local };
    let start = Start { seed: options.seed_or_random(), mode, is_muted: options.muted };
    let mut stepper = Stepper::new(scene, start);
    let watch = SignalWatch::start()?;
    let record = |path| recorder::start(path, start, &mut stepper);
    let recording = options.record.as_deref().map(record).transpose()?;
    let mut cast = options.cast.as_deref().map(Cast::create).transpose()?;
    let _unstoppable = terminal.as_ref().map(|_| job::NoStopsForTerminalAccess::new());

    let profile = options.profile();
    let seat = options.local_seat();
    let local =
        terminal.as_ref().map(|tty| LocalSeat::new(seat, tty, profile, &watch, cast.as_mut()));
    let seats = remote.as_mut().map(|seats| &mut **seats as &mut dyn RemoteSeats);
    let ending = GameLoop::new(&mut stepper, options, &watch, local, seats).run();

    // Signals are still caught here, so a second one cannot cut a save short.
    close_scenes(&mut stepper);
    stepper.stop_recording();
    let recorded = recording.map_or(Ok(()), |file| file.borrow_mut().finish());
    let recorded = cast.map_or(Ok(()), Cast::finish).and(recorded);
    if let Some(remote) = remote {
        remote.finish(&mut stepper, matches!(ending, Err(Stop::Failed(Error::Panicked))));
    }
    let late_signal = watch.finish();
    if let (RunMode::Local, Some(terminal)) = (mode, &terminal) {
        print_exit_lines(stepper.exit_lines(), terminal, profile);
    }
    if let Some(cause) = &stepper.exit_lines().failure {
        return Err(io::Error::other(cause.clone()).into());
    }
    match (ending, late_signal) {
        (Err(Stop::Signal(signal)), _) | (_, Some(signal)) => signals::die_of(signal),
        (Err(Stop::Failed(error)), None) => Err(error),
        (Ok(()), None) => recorded,
    }
}

/// Closes the scenes, and waits for any of their saves that found a lock held.
fn close_scenes(stepper: &mut Stepper) {
    stepper.quit();
    #[cfg(feature = "save")]
    for warning in super::save::finish_updates() {
        stepper.context().warn(warning.to_string());
    }
}

/// Prints the game's last lines, unless the terminal is stalled or closed.
fn print_exit_lines(exit_lines: &ExitLines, terminal: &Terminal, profile: Profile) {
    let result = exit_lines.result.as_ref().filter(|line| !line.is_empty());
    let line = result.map_or("\r".into(), |line| spelled(line, profile) + "\n");
    if terminal.write_with_timeout(line.as_bytes()) {
        let _ = exit_lines.warnings.iter().try_for_each(|text| writeln!(io::stderr(), "{text}"));
    }
}
