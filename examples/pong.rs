//! Pong for two at one keyboard: W and S against Up and Down, first to five.
//!
//! It shows held keys and the mouse, with which a paddle can be dragged.

use arcade::ui::{self, Hint};
use arcade::{Canvas, Color, Context, Event, Key, MouseAction, Needs, Pace, Scene, Seat, Style};

/// The court, in pixels: one column wide and half a row high.
const WIDTH: f32 = 76.0;
const HEIGHT: f32 = 40.0;
const PADDLE_LENGTH: f32 = 8.0;
const PADDLE_SPEED: f32 = 0.6;
const WINNING_SCORE: u32 = 5;

/// One side of the court.
struct Player {
    name: &'static str,
    color: Color,
    /// The keys for up and for down.
    keys: [Key; 2],
    x: f32,
    /// The middle of the paddle.
    y: f32,
    /// Where the paddle is heading.
    goal: f32,
    score: u32,
}

/// The ball's position, and its speed in pixels a tick.
struct Ball {
    x: f32,
    y: f32,
    dx: f32,
    dy: f32,
}

/// A match.
struct Pong {
    players: [Player; 2],
    /// Nothing, until the next serve.
    ball: Option<Ball>,
}

impl Player {
    /// A player with the paddle in the middle of column `x`.
    fn new(name: &'static str, color: Color, keys: [Key; 2], x: f32) -> Self {
        Self { name, color, keys, x, y: HEIGHT / 2.0, goal: HEIGHT / 2.0, score: 0 }
    }

    /// Moves the paddle for one tick.
    fn steer(&mut self, cx: &Context) {
        let [up, down] = self.keys.map(|key| f32::from(cx.is_held(Seat::LOCAL, key)));
        if up != down {
            self.goal = self.y + (down - up) * PADDLE_SPEED;
        }
        self.y += (self.goal - self.y).clamp(-PADDLE_SPEED, PADDLE_SPEED);
        self.y = self.y.clamp(PADDLE_LENGTH / 2.0, HEIGHT - PADDLE_LENGTH / 2.0);
    }
}

impl Ball {
    /// Moves for one tick. A paddle sends it back faster, and steeper from its ends.
    fn fly(&mut self, players: &[Player; 2]) {
        let before = self.x;
        (self.x, self.y) = (self.x + self.dx, self.y + self.dy);
        if !(0.0..HEIGHT).contains(&self.y) {
            (self.y, self.dy) = (self.y - self.dy, -self.dy);
        }
        let facing = &players[usize::from(self.dx > 0.0)];
        let offset = (self.y - facing.y) / (PADDLE_LENGTH / 2.0 + 0.5);
        if (before - facing.x) * (self.x - facing.x) <= 0.0 && offset.abs() <= 1.0 {
            self.dx = (-self.dx * 1.08).clamp(-1.5, 1.5);
            (self.x, self.dy) = (before, offset * self.dx.abs() * 0.8);
        }
    }
}

impl Pong {
    /// The player who has won, if one has.
    fn winner(&self) -> Option<&Player> {
        self.players.iter().find(|player| player.score == WINNING_SCORE)
    }

    /// Takes one event.
    fn handle(&mut self, event: &Event, cx: &mut Context) {
        match *event {
            Event::Key(key) => match (key.lowercase(), self.winner().is_some()) {
                (Key::Char('p' | 'q'), false) => cx.pause(),
                (Key::Char('q'), true) => cx.quit(),
                (Key::Enter, true) => self.players.iter_mut().for_each(|player| player.score = 0),
                _ => {}
            },
            Event::Mouse(MouseAction::Press(_) | MouseAction::Drag(_), column, row) => {
                // The court is in the middle of the window.
                let (columns, rows) = cx.window_size(Seat::LOCAL);
                let player = &mut self.players[usize::from(column >= columns / 2)];
                player.goal = HEIGHT / 2.0 + (2 * row + 1 - rows) as f32;
            }
            _ => {}
        }
    }
}

impl Scene for Pong {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((_, event)) = cx.next_event() {
            self.handle(&event, cx);
        }
        if self.winner().is_some() {
            return;
        }
        self.players.iter_mut().for_each(|player| player.steer(cx));
        let Some(ball) = &mut self.ball else {
            let [left, right] = [0, 1].map(|side| self.players[side].score);
            let dx = if (left + right) % 2 == 0 { 0.45 } else { -0.45 };
            let dy = (cx.rng().fraction() - 0.5) / 2.0;
            self.ball = Some(Ball { x: WIDTH / 2.0, y: HEIGHT / 2.0, dx, dy });
            return cx.countdown();
        };
        ball.fly(&self.players);
        if !(0.0..WIDTH).contains(&ball.x) {
            self.players[usize::from(ball.x < 0.0)].score += 1;
            self.ball = None;
            let [left, right] = &self.players;
            cx.report(format!("Pong: {} to {}", left.score, right.score));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (plain, frame) = (Style::new(), Style::new().fg(Color::CYAN));
        let mut screen = canvas.centered(80, 24);
        let keys =
            [Hint::new("W S", "left"), Hint::new("Up Down", "right"), Hint::new("p", "pause")];
        ui::hints(&mut screen, 23, &keys, frame.bold());
        for (x, player) in [20, 52].into_iter().zip(&self.players) {
            let score = format_args!("{} {}", player.name, player.score);
            screen.text(x, 0, score, plain.fg(player.color).bold());
        }

        let mut place = screen.inset(0, 1);
        let mut court = ui::panel(&mut place, "", frame);
        court.region(court.width() / 2, 0, 1, court.height()).fill('·', plain.dim());
        let mut pixels = court.pixels();
        for player in &self.players {
            let top = (player.y - PADDLE_LENGTH / 2.0).round() as i32;
            pixels.rect(player.x as i32, top, 1, PADDLE_LENGTH as i32, player.color);
        }
        if let Some(ball) = &self.ball {
            pixels.set(ball.x as i32, ball.y as i32, Color::YELLOW);
        }
        if let Some(winner) = self.winner() {
            let verdict = format_args!(" {} wins! Enter plays again, q quits. ", winner.name);
            court.text_centered(9, verdict, plain.fg(winner.color).bold().reverse());
        }
    }

    fn pace(&self) -> Pace {
        if self.winner().is_some() { Pace::Still } else { Pace::Live }
    }

    fn needs(&self) -> Needs {
        Needs::new().size(80, 24).held_keys().mouse()
    }
}

fn main() -> Result<(), arcade::Error> {
    let left = Player::new("Left", Color::GREEN, [Key::Char('w'), Key::Char('s')], 1.5);
    let right = Player::new("Right", Color::MAGENTA, [Key::Up, Key::Down], WIDTH - 1.5);
    arcade::run(Pong { players: [left, right], ball: None })
}
