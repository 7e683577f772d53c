use super::*;
use crate::input::Key;
use crate::scene::{Context, RunMode, Scene, Start};

/// Shows its next line at each tick.
struct Lines(Vec<&'static str>);

impl Scene for Lines {
    fn tick(&mut self, _: &mut Context) {
        self.0.remove(0);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(1, 1, self.0[0], Style::new().fg(Color::Rgb(0, 1, 2)).reverse());
        canvas.region(0, 0, 2, 1).on_click(Event::Key(Key::Up));
    }
}

#[test]
fn only_what_changed_is_sent_and_wide_and_joined_glyphs_keep_their_columns() {
    let scene = Lines(vec!["<b>東e\u{301}", "<b>東e\u{301}", "<i>xye\u{301}"]);
    let start = Start { seed: 0, mode: RunMode::Local, is_muted: true };
    let mut stepper = Stepper::new(Box::new(scene), start);
    stepper.resize(Seat::LOCAL, Size::new(10, 2));
    let mut display = CellDisplay::new(Seat::LOCAL, Profile::default(), Size::new(10, 2));
    let messages = [0, 1, 2].map(|tick| {
        if tick > 0 {
            stepper.tick();
        }
        let mut out = Vec::new();
        display.frame(&mut stepper, &mut out);
        String::from_utf8(out).unwrap()
    });
    let first = "{\"size\":[10,2],\"styles\":[[258,null,16]],\
        \"runs\":[[11,0,\"<b>\"],[14,0,\"東\",2],[16,0,\"e\u{301}\",1]],\
        \"controls\":{\"buttons\":[[0,0,2,1,true]],\"actions\":[],\"wantsMouse\":false,\
        \"wantsMoves\":false,\"wantsReleases\":false,\"leastSize\":[0,0]}}";
    assert_eq!(messages, [first, "", r#"{"runs":[[12,0,"i"],[14,0,"xy"]]}"#]);
}
