//! Snake's `PartyGame` implementation.

use arcade::ui::Hint;
use arcade::{Canvas, Context, Event, Key, Seat};

use super::choices::LobbyChoices;
use super::tournament::{Phase, Tournament};
use super::{lanes, view};
use crate::games::snake::keys::Keys;
use crate::games::snake::map::Map;
use crate::games::snake::view::skin;
use crate::party::game::{Description, PartyGame, Progress};
use crate::party::keys::hint;
use crate::party::roster::{self, Control, Guest, Roster};
use crate::party::view::Viewer;
use crate::shell::sounds::{Effect, Sounds};
use crate::shell::words::counted;

/// Hosted snake.
pub struct HostedSnake {
    pub tournament: Tournament,
    pub choices: LobbyChoices,
    pub sounds: Sounds,
}

impl HostedSnake {
    /// Starts a round for the guests whose windows fit the map.
    fn start_round(&mut self, cx: &mut Context, roster: &Roster) {
        let map = self.tournament.setup.map.clone();
        let mut rng = cx.rng().fork();
        self.tournament.start_round(roster, |seat| can_see(cx, seat, &map), &mut rng);
    }

    /// Plays each guest the sound of their own snake's crash or meal in this tick.
    fn sound_steps(&self, cx: &mut Context) {
        for board in self.tournament.boards.iter().filter(|board| board.has_just_stepped) {
            let game = board.round.game();
            for (&seat, snake) in board.guests.iter().zip(game.snakes()) {
                if snake.crash.is_some_and(|crash| crash.step == game.steps()) {
                    self.sounds.play_at(cx, seat, Effect::Crash);
                } else if snake.last_gain.is_some_and(|gain| gain.step == game.steps()) {
                    self.sounds.play_at(cx, seat, Effect::Eat);
                }
            }
        }
    }
}

/// Whether a seat is taken, and has a window with room for a map.
fn can_see(cx: &Context, seat: Seat, map: &Map) -> bool {
    roster::window_holds(cx, seat, view::window_for(map, cx.profile(seat)))
}

impl PartyGame for HostedSnake {
    fn title(&self) -> &'static str {
        view::TITLE
    }

    fn describe(&self) -> Description {
        let Tournament { setup, bots, .. } = &self.tournament;
        let level = setup.level.title();
        let map = &setup.map.name;
        let note = match (self.tournament.places(), bots) {
            (0, _) => "The bots play, and everyone watches".into(),
            (places, 0) => format!("Everyone plays, up to {places} on a board"),
            (places, &bots) => {
                format!(
                    "Everyone plays, up to {places} on a board with {}",
                    counted(bots, "bot", "bots")
                )
            }
        };
        Description {
            setting: format!("Level: {level}   Map: {map}"),
            choice: self.choices.is_map_open().then_some("map"),
            has_levels: self.choices.is_level_open,
            note,
            warning: None,
        }
    }

    fn choose(&mut self, key: Key) {
        if let Some(setup) = self.choices.press(key) {
            self.tournament.setup = lanes::with_lanes(setup);
        }
    }

    fn start(&mut self, cx: &mut Context, roster: &Roster) {
        self.start_round(cx, roster);
    }

    fn is_in_play(&self) -> bool {
        self.tournament.is_in_round()
    }

    fn handle(&mut self, cx: &Context, _: &mut Roster, seat: Seat, event: &Event) {
        let &Event::Key(key) = event else { return };
        let sees = can_see(cx, seat, &self.tournament.setup.map);
        let steered = self.tournament.steered_from(seat).filter(|_| sees);
        match (steered, Keys::default().turn(key, 1)) {
            (Some((board, snake)), Some((_, turn))) => {
                self.tournament.boards[board].round.steer(snake, turn)
            }
            _ if matches!(key, Key::Tab | Key::Char(' ')) => self.tournament.watch_next(seat),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress {
        let Tournament { boards, setup, .. } = &mut self.tournament;
        let can_steer = |seat| can_see(cx, seat, &setup.map) && !cx.is_away(seat);
        boards.iter_mut().for_each(|board| board.assign(can_steer));
        let is_over = self.tournament.advance(roster);
        self.sound_steps(cx);
        if is_over {
            return self.go_on(cx, roster);
        }
        cx.seats().for_each(|seat| self.tournament.leave_ended_board(seat));
        let can_glide = |seat| cx.keeps_up(seat) && skin::has_pictures(cx.profile(seat));
        self.tournament.stepping_seats = cx.seats().filter(|&seat| !can_glide(seat)).collect();
        let lull = cx.seats().map(|seat| self.tournament.idle_ticks(roster, seat)).min();
        cx.expect_lull(lull.unwrap_or(0));
        Progress::SameScreen
    }

    fn go_on(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress {
        let is_deserted = roster.control == Control::FirstGuest && roster.leader().is_none();
        match self.tournament.phase {
            Phase::Countdown | Phase::Running => self.tournament.finish_round(roster),
            Phase::Summary => self.tournament.begin(Phase::Leaderboard),
            Phase::Leaderboard if is_deserted => return Progress::Deserted,
            Phase::Leaderboard => {
                roster.enrol();
                self.start_round(cx, roster);
            }
        }
        Progress::NewScreen
    }

    fn resume(&mut self) {
        self.tournament.begin(Phase::Countdown);
    }

    fn help(&self, guest: Option<&Guest>) -> &'static str {
        match guest {
            None => {
                "Guests of like scores share a board, and Tab shows the next board. Rounds go on \
                until you end the game."
            }
            Some(guest) if guest.is_touch => {
                "Swipe to steer. Eat, and hit nothing. Once you are out, you can watch another board."
            }
            Some(_) => {
                "Steer with the arrows, WASD or hjkl. Eat, and hit nothing. Once you are out, \
                Tab or Space shows another board."
            }
        }
    }

    fn hints(&self, roster: &Roster, seat: Seat) -> Vec<Hint<'static>> {
        match self.tournament.steered_from(seat).and(roster.get(seat)) {
            Some(guest) if guest.is_touch => vec![Hint::new("Swipe", "to steer")],
            Some(_) => vec![Hint::new("Arrows/WASD", "steer")],
            None => Vec::from_iter(
                self.tournament.next_board(seat).map(|_| hint("Tab", Key::Tab, "board")),
            ),
        }
    }

    fn draw(&self, canvas: &mut Canvas, viewer: &Viewer) {
        view::draw(canvas, viewer, &self.tournament);
    }

    fn wins_text(&self, guest: &Guest) -> String {
        view::wins(guest)
    }
}
