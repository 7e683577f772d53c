use arcade::{Canvas, Color, Context, Key, Needs, Scene, Style, ui};

/// Catch the falling drops in the cup. The first one missed ends the game.
#[derive(Default)]
struct Catch {
    cup: i32,
    drop: (i32, i32),
    ticks: u32,
    score: u32,
}

impl Scene for Catch {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(key) = cx.next_key_by_place() {
            match key {
                Key::Left => self.cup = (self.cup - 1).max(0),
                Key::Right => self.cup = (self.cup + 1).min(8),
                Key::Char('p' | 'q') => cx.pause(),
                _ => {}
            }
        }
        // Time is a count of ticks: the drop falls a row in every tenth.
        self.ticks += 1;
        if self.ticks.is_multiple_of(10) {
            self.drop.1 += 1;
        }
        if self.drop == (self.cup, 10) {
            self.score += 1;
            self.drop = (cx.rng().between(0, 8), 0);
        } else if self.drop.1 > 10 {
            cx.report(format!("You caught {}.", self.score));
            cx.quit();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut place = canvas.centered(31, 13);
        let mut field = ui::panel(&mut place, "Catch", Style::new().fg(Color::CYAN));
        field.put(self.drop.0 * 3 + 1, self.drop.1, 'o', Style::new().fg(Color::BLUE));
        field.text(self.cup * 3, 10, "\\_/", Style::new().bold());
        place.text_centered(12, format_args!(" Score {} ", self.score), Style::new());
    }

    fn needs(&self) -> Needs {
        Needs::new().size(31, 13)
    }
}

fn main() -> Result<(), arcade::Error> {
    arcade::run(Catch::default())
}

#[test]
fn a_caught_drop_scores_and_a_missed_one_ends_the_game() {
    let mut game = arcade::Harness::new(Catch::default()).with_seed(1);
    assert!(game.tick(100).shows("Score 1"));

    // Seed 1 puts the second drop away from the left wall.
    game.press(Key::Left).tick(110);
    assert!(!game.is_running());
    assert_eq!(game.reported(), Some("You caught 1."));
}
