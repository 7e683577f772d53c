//! The one scene of a server: a lobby, a game, the final scores, and round again.

mod input;
mod show;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use arcade::{Canvas, Context, Needs, Pace, Scene, Seat, TICKS_PER_SECOND};

use super::game::{PartyGame, Progress};
use super::invitation::Invitation;
use super::overlay::{Overlay, Request};
use super::result_lines;
use super::roster::{Control, Roster};
use crate::shell::app::App;
use crate::shell::sounds::Effect;
use crate::shell::view::page;

/// The ticks that the podium takes to rise. Enter is ignored until then, so that an extra press
/// does not skip it.
pub const RISE_TICKS: u32 = TICKS_PER_SECOND;

/// What everyone is looking at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Lobby,
    Playing,
    Paused,
    Standings { ticks: u32 },
}

/// The guests, and the games that they can play.
pub struct Room {
    app: App,
    games: Vec<Box<dyn PartyGame>>,
    pub roster: Roster,
    invitation: Invitation,
    /// The index of the game that is chosen or being played.
    chosen: usize,
    phase: Phase,
    /// The game that everyone left, whose scores still stand.
    deserted: Option<usize>,
    /// Whether the game is paused only because a host's screen is showing something else.
    is_paused_while_hidden: bool,
    is_locked: bool,
    /// The origin of a web page whose connection the server refused.
    refused_origin: Option<String>,
    /// Whether to open on the file warnings, because they were not printed to a shell.
    pub opens_with_warnings: bool,
    /// Set when the host stops the server with `q`, and not with a key that quits everything.
    pub was_stopped: Rc<Cell<bool>>,
    /// What each seat has open.
    overlays: BTreeMap<Seat, Overlay>,
    has_host: bool,
}

impl Room {
    /// A lobby that offers these games, of which there is at least one.
    pub fn new(
        app: &App,
        games: Vec<Box<dyn PartyGame>>,
        roster: Roster,
        invitation: Invitation,
    ) -> Self {
        Self {
            app: app.clone(),
            games,
            roster,
            invitation,
            chosen: 0,
            phase: Phase::Lobby,
            deserted: None,
            is_paused_while_hidden: false,
            is_locked: false,
            refused_origin: None,
            opens_with_warnings: false,
            was_stopped: Rc::default(),
            overlays: BTreeMap::new(),
            has_host: false,
        }
    }

    /// The game that is chosen or being played.
    pub fn game(&self) -> &dyn PartyGame {
        &*self.games[self.chosen]
    }

    /// Whether guests are answering or steering, or would be but for a pause.
    fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Paused) && self.game().is_in_play()
    }

    /// What Enter does for a seat, if anything.
    fn enter_action(&self, seat: Seat) -> Option<&'static str> {
        match self.phase {
            _ if !self.roster.is_in_charge(seat) || self.is_in_play() => None,
            Phase::Lobby => Some("start"),
            Phase::Playing | Phase::Paused => Some("next"),
            Phase::Standings { ticks } => (ticks >= RISE_TICKS).then_some("play again"),
        }
    }

    /// Whether a seat can end the game. A guest in charge can only between rounds, and only if
    /// there is another game to choose.
    fn may_end(&self, seat: Seat) -> bool {
        let guest_may = self.games.len() > 1 && !self.is_in_play();
        matches!(self.phase, Phase::Playing | Phase::Paused)
            && (seat.is_host() || guest_may && self.roster.is_in_charge(seat))
    }

    /// Whether a seat can void the question on screen.
    fn may_void(&self, seat: Seat) -> bool {
        seat.is_host()
            && matches!(self.phase, Phase::Playing | Phase::Paused)
            && self.game().can_void()
    }

    /// Whether the lobby has something to say about the host's files.
    fn has_file_warnings(&self) -> bool {
        self.phase == Phase::Lobby && self.game().describe().warning.is_some()
    }

    /// Pauses the question or round in play, or resumes it.
    fn set_paused(&mut self, is_paused: bool) {
        self.phase = if is_paused { Phase::Paused } else { Phase::Playing };
        if !is_paused {
            self.games[self.chosen].resume();
        }
    }

    /// Keeps the clock from running while a host's screen, which the class may be reading, shows
    /// the help or the guests.
    fn pause_while_hidden(&mut self) {
        let is_hidden =
            self.overlays.iter().any(|(seat, open)| seat.is_host() && open.hides_game());
        if is_hidden && self.phase == Phase::Playing && self.is_in_play() {
            self.is_paused_while_hidden = true;
            self.set_paused(true);
        } else if !is_hidden
            && std::mem::take(&mut self.is_paused_while_hidden)
            && self.phase == Phase::Paused
        {
            self.set_paused(false);
        }
    }

    /// Frees the guests' names for the next class, once all have left after a game. A locked room
    /// keeps them.
    fn free_names(&mut self, cx: &mut Context) {
        let is_between_games = matches!(self.phase, Phase::Lobby | Phase::Standings { .. });
        if is_between_games && !self.is_locked && self.roster.seated().next().is_none() {
            self.roster.free_names(cx);
        }
        if self.phase == Phase::Lobby {
            self.roster.forget_free_names();
        }
    }

    /// Goes to the next screen.
    fn go_on(&mut self, cx: &mut Context) {
        let game = &mut self.games[self.chosen];
        let progress = match std::mem::replace(&mut self.phase, Phase::Playing) {
            Phase::Lobby => {
                if self.deserted.take() != Some(self.chosen) {
                    self.roster.start_afresh();
                }
                self.roster.enrol();
                game.start(cx, &self.roster);
                Progress::NewScreen
            }
            Phase::Playing | Phase::Paused => game.go_on(cx, &mut self.roster),
            Phase::Standings { .. } => {
                self.phase = Phase::Lobby;
                Progress::NewScreen
            }
        };
        self.follow(cx, progress);
    }

    /// Updates the room for the game's `progress`.
    fn follow(&mut self, cx: &mut Context, progress: Progress) {
        match progress {
            Progress::SameScreen => return,
            Progress::NewScreen => {}
            Progress::Over => {
                self.games[self.chosen].settle(&self.roster);
                self.phase = Phase::Standings { ticks: 0 };
                self.roster.end_game();
                self.report_result(cx);
            }
            Progress::Deserted => {
                (self.phase, self.deserted) = (Phase::Lobby, Some(self.chosen));
            }
        }
        let is_in_play = self.is_in_play();
        if is_in_play {
            self.roster.enrol();
        }
        // Close overlays that would confirm against the next question, or hide it.
        self.overlays.retain(|seat, open| match open {
            Overlay::Confirm(Request::EndGame) => !is_in_play || seat.is_host(),
            Overlay::Confirm(Request::Void) | Overlay::Help | Overlay::FileWarnings => !is_in_play,
            _ => true,
        });
        if is_in_play {
            self.app.sounds.play(cx, Effect::Start);
            cx.discard_typeahead();
        }
    }

    /// Reports the winners to the host, and gives each guest their place and a sound.
    fn report_result(&self, cx: &mut Context) {
        let title = self.game().title();
        if let Some(winners) = result_lines::winners(&self.roster) {
            cx.report(format!("{title}: {winners}"));
        }
        let ranking = self.roster.ranking();
        for &(place, guest) in &ranking {
            let seat = guest.seat;
            let effect = if place == 1 && guest.has_scored() { Effect::Win } else { Effect::Score };
            self.app.sounds.play_at(cx, seat, effect);
            if let Some(place) = result_lines::place_of(guest, &ranking) {
                cx.report_at(seat, format!("{title}: you came {place}"));
            }
        }
    }
}

impl Scene for Room {
    fn tick(&mut self, cx: &mut Context) {
        self.roster.check_seats(cx);
        self.has_host = cx.seats().any(Seat::is_host);
        self.refused_origin = cx.refused_origin().map(String::from);
        while let Some((seat, event)) = cx.next_event() {
            self.handle(cx, seat, event);
        }
        self.pause_while_hidden();
        self.free_names(cx);
        match &mut self.phase {
            Phase::Lobby | Phase::Paused => {}
            Phase::Standings { ticks } => *ticks = RISE_TICKS.min(*ticks + 1),
            Phase::Playing => {
                let progress = self.games[self.chosen].tick(cx, &mut self.roster);
                self.follow(cx, progress);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let seat = canvas.seat();
        self.app.paint(canvas, |canvas| self.show(canvas, seat));
    }

    fn pace(&self) -> Pace {
        match self.phase {
            Phase::Playing if self.is_in_play() || self.roster.control == Control::FirstGuest => {
                Pace::Live
            }
            Phase::Standings { ticks } if ticks < RISE_TICKS => Pace::Animated,
            _ => Pace::Still,
        }
    }

    fn needs(&self) -> Needs {
        page::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        self.games[self.chosen].settle(&self.roster);
        self.games.iter_mut().for_each(|game| game.close(cx));
    }
}
