//! The one scene of a server: a lobby, a game, the final scores, and round again.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use arcade::ui::{self, Extent, Hint, Scroll};
use arcade::{
    Canvas, Context, Ease, Event, Key, MouseAction, Needs, Pace, Scene, Seat, TICKS_PER_SECOND,
};

use super::game::{PartyGame, Progress};
use super::guest_page::GuestPage;
use super::invitation::Invitation;
use super::keys::{self, hint};
use super::overlay::{Overlay, Request};
use super::result_lines;
use super::roster::{self, Control, Roster};
use super::view::{self, Viewer, lobby::Lobby};
use crate::shell::app::App;
use crate::shell::keys::{HELP, LEAVE, PAUSE};
use crate::shell::sounds::Effect;
use crate::shell::view::{hints, page};

/// The ticks that the podium takes to rise. Enter waits for it, so that one too many skips nothing.
pub const RISE_TICKS: u32 = TICKS_PER_SECOND;

/// What everyone is looking at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Lobby,
    Playing,
    Paused,
    Standings { ticks: u32 },
}

/// What one seat has to itself.
#[derive(Default)]
struct Screen {
    overlay: Option<Overlay>,
    scroll: Scroll,
}

/// The guests, and the games that they can play.
pub struct Room {
    app: App,
    games: Vec<Box<dyn PartyGame>>,
    pub roster: Roster,
    invitation: Invitation,
    /// The place of the game that is chosen or being played.
    chosen: usize,
    phase: Phase,
    /// The game that everyone left, whose scores still stand.
    deserted: Option<usize>,
    /// Whether the game is paused only because a host's screen is showing something else.
    is_paused_while_hidden: bool,
    is_locked: bool,
    /// Set when the host stops the server with `q`, and not with a key that quits everything.
    pub was_stopped: Rc<Cell<bool>>,
    screens: BTreeMap<Seat, Screen>,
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
            was_stopped: Rc::default(),
            screens: BTreeMap::new(),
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

    /// Whether a seat can end the game. A guest can only to choose another, and between rounds.
    fn may_end(&self, seat: Seat) -> bool {
        let guest_may = self.games.len() > 1 && !self.is_in_play();
        matches!(self.phase, Phase::Playing | Phase::Paused)
            && (seat.is_host() || guest_may && self.roster.is_in_charge(seat))
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, seat: Seat, event: Event) {
        let can_see = match self.roster.at(seat) {
            Some(guest) => guest.is_playing(),
            None => seat.is_host() && roster::window_holds(cx, seat, page::SMALLEST),
        };
        let overlay = self.screens.get(&seat).and_then(|screen| screen.overlay.as_ref());
        let is_typing = matches!(overlay, Some(Overlay::Guests(page)) if page.is_typing());
        let event = match event {
            Event::Key(key) if !is_typing => Event::Key(cx.key_by_place(seat, key)),
            event => event,
        };
        match event {
            Event::Joined(name) => {
                self.screens.insert(seat, Screen::default());
                if !seat.is_host() {
                    self.roster.join(cx, seat, &name);
                }
            }
            Event::Departed => {
                self.screens.remove(&seat);
                self.roster.leave(seat);
            }
            // A question about leaving could not be read.
            Event::Key(LEAVE) if !can_see => cx.dismiss(seat),
            _ if !can_see || self.give_to_overlay(cx, seat, &event) => {}
            _ if self.scroll(cx, seat, &event) => {}
            Event::Key(key) if self.press(cx, seat, key) => {}
            _ if self.phase == Phase::Lobby && self.roster.is_in_charge(seat) => self.choose(event),
            Event::Key(key)
                if self.phase == Phase::Playing || seat.is_host() && self.is_in_play() =>
            {
                self.games[self.chosen].press(cx, &self.roster, seat, key);
            }
            _ => {}
        }
    }

    /// Takes an event in the lobby. Left and Right change the game, or else act as Up and Down.
    fn choose(&mut self, event: Event) {
        let count = self.games.len();
        let key = match event {
            Event::Pick(game) if game < count => return self.chosen = game,
            Event::Key(Key::Left | Key::Char('h')) if count > 1 => {
                return self.chosen = (self.chosen + count - 1) % count;
            }
            Event::Key(Key::Right | Key::Char('l') | Key::Tab) if count > 1 => {
                return self.chosen = (self.chosen + 1) % count;
            }
            Event::Key(Key::Left | Key::Char('h')) => Key::Up,
            Event::Key(Key::Right | Key::Char('l') | Key::Tab) => Key::Down,
            Event::Mouse(MouseAction::WheelUp, ..) => Key::Up,
            Event::Mouse(MouseAction::WheelDown, ..) => Key::Down,
            Event::Key(key) => key,
            _ => return,
        };
        self.games[self.chosen].choose(key);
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
        let mut hosts = self.screens.iter().filter(|(seat, _)| seat.is_host());
        let is_hidden = hosts.any(|(_, own)| own.overlay.as_ref().is_some_and(Overlay::hides_game));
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

    /// Leaves the names of a class that has played and gone to the next one. A released name would
    /// get past the lock, so a locked room keeps them.
    fn free_names(&mut self, cx: &mut Context) {
        let is_between_games = matches!(self.phase, Phase::Lobby | Phase::Standings { .. });
        if is_between_games && !self.is_locked && self.roster.present().next().is_none() {
            self.roster.free_names(cx);
        }
        if self.phase == Phase::Lobby {
            self.roster.forget_free_names();
        }
    }

    /// Gives an event to whatever a seat has open, and returns whether that took it.
    fn give_to_overlay(&mut self, cx: &mut Context, seat: Seat, event: &Event) -> bool {
        let Some(screen) = self.screens.get_mut(&seat) else { return false };
        match (&mut screen.overlay, event) {
            (Some(Overlay::Guests(page)), _) => {
                if *event == Event::Key(keys::LOCK) && !page.is_typing() {
                    return false;
                } else if !page.handle(cx, &mut self.roster, event) {
                    screen.overlay = None;
                }
            }
            (Some(Overlay::Help), &Event::Key(Key::Esc | Key::Enter | HELP | LEAVE)) => {
                *screen = Screen::default();
            }
            (Some(Overlay::Help), _) => _ = self.scroll(cx, seat, event),
            (&mut Some(Overlay::Confirm(request)), &Event::Key(key)) => {
                screen.overlay = None;
                if request.is_confirmed_by(key) {
                    self.carry_out(cx, seat, request);
                } else {
                    // A guest who hit `q` by accident loses no turn or answer to it.
                    return seat.is_host() || matches!(key, Key::Esc | Key::Enter | keys::NO);
                }
            }
            _ => return false,
        }
        true
    }

    /// Scrolls a seat's screen if an event is one that does, and returns whether it was.
    fn scroll(&mut self, cx: &Context, seat: Seat, event: &Event) -> bool {
        let Some(screen) = self.screens.get(&seat) else { return false };
        let has_text = matches!(screen.overlay, Some(Overlay::Help))
            || matches!(self.phase, Phase::Standings { .. })
            || self.phase != Phase::Lobby && self.game().scrolls();
        if !has_text {
            return false;
        }
        let size = cx.window_size(seat);
        let profile = cx.profile(seat);
        let extent = ui::measure(size, profile, |canvas| self.show(canvas, seat));
        self.screens.get_mut(&seat).is_some_and(|screen| {
            screen.scroll.fit(extent);
            screen.scroll.handle(event)
        })
    }

    /// Acts on a key if it is one of the room's own, and returns whether it was.
    fn press(&mut self, cx: &mut Context, seat: Seat, key: Key) -> bool {
        let is_host = seat.is_host();
        let is_in_play = self.is_in_play();
        match key {
            LEAVE if seat == Seat::LOCAL => self.open(seat, Overlay::Confirm(Request::StopServer)),
            LEAVE if is_in_play => self.open(seat, Overlay::Confirm(Request::Leave)),
            LEAVE => cx.dismiss(seat),
            HELP => self.open(seat, Overlay::Help),
            Key::Enter if self.enter_action(seat).is_some() => self.go_on(cx),
            keys::END if self.may_end(seat) => self.open(seat, Overlay::Confirm(Request::EndGame)),
            keys::GUESTS if is_host => self.open(seat, Overlay::Guests(GuestPage::default())),
            keys::LOCK if is_host => {
                self.is_locked ^= true;
                cx.set_locked(self.is_locked);
            }
            keys::CLOSE if is_host && is_in_play => self.go_on(cx),
            PAUSE if is_host && is_in_play => self.set_paused(self.phase != Phase::Paused),
            _ => return false,
        }
        true
    }

    /// Opens something at a seat.
    fn open(&mut self, seat: Seat, overlay: Overlay) {
        let screen = self.screens.entry(seat).or_default();
        if matches!(overlay, Overlay::Help) {
            screen.scroll = Scroll::default();
        }
        screen.overlay = Some(overlay);
    }

    /// Does what a seat has confirmed.
    fn carry_out(&mut self, cx: &mut Context, seat: Seat, request: Request) {
        match request {
            Request::Leave => cx.dismiss(seat),
            Request::StopServer => {
                self.was_stopped.set(true);
                cx.quit();
            }
            Request::EndGame if self.may_end(seat) => {
                if self.is_in_play() {
                    self.go_on(cx);
                }
                self.follow(cx, Progress::Over);
            }
            Request::EndGame => {}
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

    /// Keeps up with what has become of the game.
    fn follow(&mut self, cx: &mut Context, progress: Progress) {
        match progress {
            Progress::SameScreen => return,
            Progress::NewScreen => {}
            Progress::Over => {
                self.phase = Phase::Standings { ticks: 0 };
                self.roster.end_game();
                self.report_result(cx);
            }
            Progress::Deserted => {
                (self.phase, self.deserted) = (Phase::Lobby, Some(self.chosen));
            }
        }
        let is_in_play = self.is_in_play();
        // What is new after a question is under its options.
        let shows_verdict = self.phase == Phase::Playing && !is_in_play;
        for (seat, screen) in &mut self.screens {
            if is_in_play && !seat.is_host() {
                screen.overlay.take_if(|open| matches!(open, Overlay::Confirm(Request::EndGame)));
            }
            match screen.overlay {
                Some(Overlay::Help) if is_in_play => *screen = Screen::default(),
                Some(Overlay::Help) => {}
                _ if shows_verdict => screen.scroll.show_end(),
                _ => screen.scroll = Scroll::default(),
            }
        }
        if is_in_play {
            self.app.sounds.play(cx, Effect::Start);
            cx.discard_typeahead();
        }
    }

    /// Leaves the host a line with the winners, and each guest one with their place, and a sound.
    fn report_result(&self, cx: &mut Context) {
        let title = self.game().title();
        if let Some(winners) = result_lines::winners(&self.roster) {
            cx.report(format!("{title}: {winners}"));
        }
        let ranking = self.roster.ranking();
        for &(place, guest) in &ranking {
            let Some(seat) = guest.seat() else { continue };
            let effect = if place == 1 { Effect::Win } else { Effect::Score };
            self.app.sounds.play_at(cx, seat, effect);
            if let Some(place) = result_lines::place_of(guest, &ranking) {
                cx.report_at(seat, format!("{title}: you came {place}"));
            }
        }
    }

    /// The keys that work for a seat. A narrow window keeps the first few and the last.
    fn hints(&self, seat: Seat) -> Vec<Hint<'static>> {
        let mut all =
            Vec::from_iter(self.enter_action(seat).map(|act| hint("Enter", Key::Enter, act)));
        if seat.is_host() && self.is_in_play() {
            let pause = if self.phase == Phase::Paused { "resume" } else { "pause" };
            all.extend([hint("p", PAUSE, pause), hint("c", keys::CLOSE, "close")]);
        }
        match self.phase {
            Phase::Lobby if self.roster.is_in_charge(seat) => {
                let description = self.game().describe();
                // This one comes first, since the page has buttons for the others.
                all.extend(description.hint);
                all.extend((self.games.len() > 1).then_some(hint("←→", Key::Right, "game")));
                all.extend(description.choice.map(|what| hint("↑↓", Key::Down, what)));
            }
            Phase::Paused if !seat.is_host() => {}
            Phase::Playing | Phase::Paused => all.extend(self.game().hints(&self.roster, seat)),
            Phase::Lobby | Phase::Standings { .. } => {}
        }
        all.extend(self.may_end(seat).then_some(hint("e", keys::END, "end game")));
        if seat.is_host() {
            let leave = if seat == Seat::LOCAL { hint("q", LEAVE, "stop") } else { hints::LEAVE };
            all.extend([hint("g", keys::GUESTS, "guests"), self.lock_hint(), leave, hints::HELP]);
        } else {
            all.extend([hints::HELP, hints::LEAVE]);
        }
        all
    }

    /// The hint for locking or unlocking the room.
    fn lock_hint(&self) -> Hint<'static> {
        hint("x", keys::LOCK, if self.is_locked { "unlock" } else { "lock" })
    }

    /// What is amiss, as far as a seat should know.
    fn trouble(&self, seat: Seat) -> Option<String> {
        if !self.roster.is_in_charge(seat) {
            let has_host = self.screens.keys().any(|seat| seat.is_host());
            let is_away = self.roster.control == Control::Host && !has_host;
            return is_away.then(|| "The host is away. Please wait.".into());
        }
        let is_told_of_files = seat.is_host() && self.phase == Phase::Lobby;
        let warning = is_told_of_files.then(|| self.game().describe().warning).flatten();
        self.game().trouble().or(warning)
    }

    /// Draws what a seat sees, and returns how whatever scrolls fits.
    fn show(&self, canvas: &mut Canvas, seat: Seat) -> Extent {
        let Some(Screen { overlay, scroll }) = self.screens.get(&seat) else {
            return Extent::default();
        };
        let game = self.game();
        let hints = self.hints(seat);
        let trouble = self.trouble(seat);
        let viewer = Viewer {
            roster: &self.roster,
            seat,
            guest: self.roster.at(seat),
            scroll,
            is_paused: self.phase == Phase::Paused,
            hints: &hints,
            request: if let Some(Overlay::Confirm(request)) = overlay {
                Some(*request)
            } else {
                None
            },
            invitation: &self.invitation,
            is_locked: self.is_locked,
            gives_marks: game.gives_marks(),
            trouble: trouble.as_deref(),
        };
        match (overlay, self.phase) {
            (Some(Overlay::Help), _) => return view::help::draw(canvas, viewer, game),
            (Some(Overlay::Guests(page)), _) => {
                view::guests::draw(canvas, viewer, page, self.lock_hint());
            }
            (_, Phase::Lobby) => {
                Lobby { games: &self.games, chosen: self.chosen }.draw(canvas, &viewer)
            }
            (_, Phase::Playing | Phase::Paused) => return game.draw(canvas, &viewer),
            (_, Phase::Standings { ticks }) => {
                let risen = Ease::Linear.at(ticks, self.app.animation(RISE_TICKS));
                return view::standings::draw(canvas, &viewer, game, risen);
            }
        }
        Extent::default()
    }
}

impl Scene for Room {
    fn tick(&mut self, cx: &mut Context) {
        self.roster.check_seats(cx);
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
        self.games.iter_mut().for_each(|game| game.close(cx));
    }
}
