use std::any::Any;

use std::time::Instant;

use super::*;
use crate::grid::{Canvas, Size};
use crate::input::{Key, Seat};
use crate::scene::{Context, RunMode, Scene, Start};

/// Does something in every tenth tick, and notes the ticks in which keys come.
#[derive(Default)]
struct SlowScene {
    ticks: u32,
    keys: Vec<u32>,
}

impl Scene for SlowScene {
    fn tick(&mut self, cx: &mut Context) {
        self.keys.extend(cx.next_key().map(|_| self.ticks));
        cx.expect_lull(9 - self.ticks % 10);
        self.ticks += 1;
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn a_lull_saves_wake_ups_but_loses_no_tick_and_moves_no_key() {
    let start = Instant::now();
    let mut clock = Clock::starting(start);
    let mut stepper = Stepper::new(
        Box::new(SlowScene::default()),
        Start { seed: 0, mode: RunMode::Local, is_muted: true },
    );
    stepper.resize(Seat::LOCAL, Size::STANDARD);
    for tick in [0, 10, 20] {
        assert_eq!(clock.deadline_after(stepper.lull()), start + TICK * tick);
        assert_eq!(clock.run_due(&mut stepper, start + TICK * tick), Some(Duration::ZERO));
    }

    clock.run_lull(&mut stepper, start + TICK * 27 + TICK / 2);
    stepper.receive(Seat::LOCAL, Key::Up.into());
    assert_eq!(clock.deadline_after(stepper.lull()), start + TICK * 28);
    clock.run_due(&mut stepper, start + TICK * 28);

    // A stall gets the one tick that is left of the lull, and the usual catching up.
    clock.run_due(&mut stepper, start + TICK * 9999);
    let scene: &SlowScene = (stepper.scene().unwrap() as &dyn Any).downcast_ref().unwrap();
    assert_eq!((&scene.keys[..], scene.ticks), (&[28][..], 30 + MAX_CATCH_UP));
}

#[test]
fn the_rate_is_the_same_however_often_the_loop_wakes() {
    for wakes in [25, 60, 977, 10_000] {
        let start = Instant::now();
        let mut clock = Clock::starting(start);
        let at = |wake| start + Duration::from_millis(9_990) * wake / (wakes * 10);
        assert_eq!((0..=wakes * 10).map(|wake| clock.take_due(at(wake))).sum::<u32>(), 600);
    }
}

#[test]
fn catching_up_after_a_stall_is_capped() {
    let start = Instant::now();
    let (mut clock, later) = (Clock::starting(start), start + Duration::from_secs(60));
    assert_eq!(clock.take_due(later), MAX_CATCH_UP);
    assert_eq!(clock.deadline(), later + TICK);
}

#[test]
fn a_rest_earns_no_ticks() {
    let start = Instant::now();
    let (mut clock, later) = (Clock::starting(start), start + Duration::from_secs(60));
    clock.skip_to(later);
    assert_eq!(clock.take_due(later), 1);
}
