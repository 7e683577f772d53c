//! Chooses each seat's screen, key hints and warning.

use arcade::ui::Hint;
use arcade::{Canvas, Ease, Key, Seat};

use super::{Phase, RISE_TICKS, Room};
use crate::party::keys::{self, hint};
use crate::party::overlay::Overlay;
use crate::party::roster::Control;
use crate::party::view::{self, Viewer, lobby::Lobby};
use crate::shell::keys::{LEAVE, PAUSE};
use crate::shell::view::hints;

impl Room {
    /// Draws what a seat sees.
    pub(super) fn show(&self, canvas: &mut Canvas, seat: Seat) {
        let game = self.game();
        let overlay = self.overlays.get(&seat);
        let hints = match overlay {
            Some(Overlay::Confirm(_)) => vec![Hint::new("y", "yes"), Hint::new("n", "no")],
            _ => self.hints(seat),
        };
        let trouble = self.trouble(seat);
        let viewer = Viewer {
            roster: &self.roster,
            seat,
            guest: self.roster.get(seat),
            is_paused: self.phase == Phase::Paused,
            hints: &hints,
            invitation: &self.invitation,
            is_locked: self.is_locked,
            gives_marks: game.gives_marks(),
            trouble: trouble.as_deref(),
        };
        match (overlay, self.phase) {
            (Some(Overlay::Help), _) => view::help::draw(canvas, viewer, game),
            (Some(Overlay::FileWarnings), _) => view::help::draw_warnings(canvas, viewer, game),
            (Some(Overlay::Guests(page)), _) => {
                view::guests::draw(canvas, viewer, page, self.lock_hint());
            }
            (_, Phase::Lobby) => {
                Lobby { games: &self.games, chosen: self.chosen }.draw(canvas, &viewer)
            }
            _ if viewer.guest.is_some_and(|guest| !guest.took_part) => {
                view::notices::draw_waiting(canvas, &viewer, self.phase == Phase::Playing);
            }
            (_, Phase::Playing | Phase::Paused) => game.draw(canvas, &viewer),
            (_, Phase::Standings { ticks }) => {
                let risen = Ease::Linear.at(ticks, self.app.animation(RISE_TICKS));
                view::standings::draw(canvas, &viewer, game, risen);
            }
        }
        if let Some(Overlay::Confirm(request)) = overlay {
            view::notices::draw_question(canvas, request.question());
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
                all.extend(description.has_levels.then_some(hint("v", keys::LEVEL, "level")));
                all.extend((self.games.len() > 1).then_some(hint("←→", Key::Right, "game")));
                all.extend(description.choice.map(|what| hint("↑↓", Key::Down, what)));
                let has_others = seat.is_host() && self.invitation.addresses.len() > 1;
                all.extend(has_others.then_some(hint("a", keys::ADDRESS, "address")));
            }
            Phase::Paused if !seat.is_host() => {}
            Phase::Playing | Phase::Paused => all.extend(self.game().hints(&self.roster, seat)),
            Phase::Lobby | Phase::Standings { .. } => {}
        }
        all.extend(self.may_void(seat).then_some(hint("v", keys::VOID, "void")));
        let has_warnings = seat.is_host() && self.has_file_warnings();
        all.extend(has_warnings.then_some(hint("s", keys::SKIPPED, "skipped")));
        all.extend(self.may_end(seat).then_some(hint("e", keys::END, "end game")));
        if seat.is_host() {
            let leave = if seat == Seat::LOCAL { hint("q", LEAVE, "stop") } else { hints::LEAVE };
            all.extend([hint("g", keys::GUESTS, "guests"), self.lock_hint(), leave, hints::HELP]);
        } else if self.phase != Phase::Playing
            || !self.roster.get(seat).is_some_and(|guest| self.game().is_typing(guest))
        {
            all.extend([hints::HELP, hints::LEAVE]);
        }
        all
    }

    /// The hint for locking or unlocking the room.
    fn lock_hint(&self) -> Hint<'static> {
        hint("x", keys::LOCK, if self.is_locked { "unlock" } else { "lock" })
    }

    /// The warning to show at a seat, if any.
    fn trouble(&self, seat: Seat) -> Option<String> {
        if !self.roster.is_in_charge(seat) {
            let is_away = self.roster.control == Control::Host && !self.has_host;
            return is_away.then(|| "The host is away. Please wait.".into());
        }
        // An origin is untrusted text, so keep it off the projector once a guest has joined.
        if let Some(origin) = &self.refused_origin
            && self.roster.all().next().is_none()
        {
            return Some(format!("A page was refused. If it is yours, add --web-url {origin}"));
        }
        let is_told_of_files = seat.is_host() && self.phase == Phase::Lobby;
        let warning = is_told_of_files.then(|| self.game().describe().warning).flatten();
        self.game().trouble().or(warning)
    }
}
