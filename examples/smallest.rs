//! The smallest game: steer onto as many stars as you can in a minute.

use arcade::{Canvas, Color, Context, Key, Scene, Style, TICKS_PER_SECOND, ui};

/// The player, the star, the score and the clock.
struct Stars {
    me: (i32, i32),
    star: (i32, i32),
    score: u32,
    ticks_left: u32,
}

impl Scene for Stars {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(key) = cx.next_key_by_place() {
            let along = |less, more| i32::from(key == more) - i32::from(key == less);
            self.me.0 = (self.me.0 + along(Key::Left, Key::Right)).rem_euclid(20);
            self.me.1 = (self.me.1 + along(Key::Up, Key::Down)).rem_euclid(12);
            if self.me == self.star {
                self.star = (cx.rng().between(0, 19), cx.rng().between(0, 11));
                self.score += 1;
            }
        }
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            cx.report(format!("You caught {} stars.", self.score));
            cx.quit();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (plain, seconds) = (Style::new(), self.ticks_left / TICKS_PER_SECOND);
        let mut place = canvas.centered(43, 14);
        let mut field = ui::panel(&mut place, "Arrows move, F1 quits", plain.fg(Color::CYAN));
        field.put(self.star.0 * 2, self.star.1, '*', plain.fg(Color::YELLOW).bold());
        field.put(self.me.0 * 2, self.me.1, '@', plain.fg(Color::GREEN).bold());
        place.text_centered(13, format_args!(" {} stars, {seconds} s ", self.score), plain);
    }
}

fn main() -> Result<(), arcade::Error> {
    arcade::run(Stars { me: (2, 6), star: (10, 6), score: 0, ticks_left: 60 * TICKS_PER_SECOND })
}
