//! What Simon can be seen to do: the functions that commands point to, and their animations.

use super::figure::{Arm, Eyes, Leg, Mouth, Pose, Prop};
use crate::shell::sounds::Effect;

/// The ticks that each pose of an animation is held for.
const TICKS_PER_POSE: u32 = 11;

/// What an act is shown on: the screen, or plain mode's lines of text.
pub trait Stage {
    /// Shows an act.
    fn present(&mut self, act: Act);
}

/// An animation, with its sound and its caption.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub caption: &'static str,
    pub sound: Effect,
    poses: &'static [Pose],
}

impl Act {
    /// Simon standing still, before his first command.
    pub const WAITING: Self = Self { caption: "", sound: Effect::Move, poses: &[Pose::REST] };

    /// The act that a display function shows.
    pub fn shown_by(display: fn(&mut dyn Stage)) -> Self {
        let mut act = Self::WAITING;
        display(&mut act);
        act
    }

    /// How many ticks the animation lasts.
    pub fn ticks(&self) -> u32 {
        self.poses.len() as u32 * TICKS_PER_POSE
    }

    /// The pose after so many ticks. The animation repeats.
    pub fn pose_at(&self, tick: u32) -> Pose {
        self.poses[(tick / TICKS_PER_POSE) as usize % self.poses.len()]
    }

    /// The middle pose, which plain mode prints for the whole act.
    pub fn picture(&self) -> Pose {
        self.poses[self.poses.len() / 2]
    }
}

/// The simplest stage keeps the act that it was last shown.
impl Stage for Act {
    fn present(&mut self, act: Act) {
        *self = act;
    }
}

/// Simon beaming, with his arms at his sides.
pub const GLAD: Pose = Pose::REST.face(Eyes::Happy, Mouth::Grin);

/// Simon saying hello.
pub const GREETING: Pose = Pose::REST.face(Eyes::Open, Mouth::Grin).arms(Arm::Waving, Arm::Down);
/// Simon celebrating.
pub const CHEERING: Pose = GLAD.arms(Arm::Waving, Arm::Waving).with(Prop::Stars);
/// Simon after a mistake.
pub const DISMAYED: Pose = Pose::REST.face(Eyes::Shut, Mouth::Frown).with(Prop::Oops);
/// Simon shrugging.
pub const SHRUGGING: Pose =
    Pose::REST.face(Eyes::Open, Mouth::Unsure).arms(Arm::PalmUp, Arm::PalmUp).with(Prop::Query);

/// The poses of raising a hand, given how he stands with that arm out, up and waving.
const fn hand_raising([out, up, waving]: [Pose; 3]) -> [Pose; 9] {
    let out = out.face(Eyes::Open, Mouth::Smile);
    [Pose::REST, out, up, waving, up, waving, up, up, out]
}

/// Displays Simon raising his right hand.
pub fn raise_right_hand(stage: &mut dyn Stage) {
    const POSES: [Pose; 9] = hand_raising([
        GLAD.arms(Arm::Out, Arm::Down).looking(-1),
        GLAD.arms(Arm::Up, Arm::Down),
        GLAD.arms(Arm::Waving, Arm::Down),
    ]);
    let caption = "Simon raises his right hand.";
    stage.present(Act { caption, sound: Effect::Right, poses: &POSES });
}

/// Displays Simon raising his left hand.
pub fn raise_left_hand(stage: &mut dyn Stage) {
    const POSES: [Pose; 9] = hand_raising([
        GLAD.arms(Arm::Down, Arm::Out).looking(1),
        GLAD.arms(Arm::Down, Arm::Up),
        GLAD.arms(Arm::Down, Arm::Waving),
    ]);
    let caption = "Simon raises his left hand.";
    stage.present(Act { caption, sound: Effect::Right, poses: &POSES });
}

/// Displays Simon putting his hands on his head.
pub fn put_hands_on_head(stage: &mut dyn Stage) {
    const OUT: Pose = Pose::REST.arms(Arm::Out, Arm::Out);
    const UP: Pose = Pose::REST.arms(Arm::Up, Arm::Up);
    const THERE: Pose = GLAD.arms(Arm::OnHead, Arm::OnHead);
    const PEEK: Pose = THERE.face(Eyes::Open, Mouth::Smile);
    const POSES: [Pose; 9] = [Pose::REST, OUT, UP, PEEK, THERE, THERE, THERE, PEEK, OUT];
    let caption = "Simon puts his hands on his head.";
    stage.present(Act { caption, sound: Effect::Right, poses: &POSES });
}

/// Displays Simon dancing.
pub fn dance(stage: &mut dyn Stage) {
    const GROOVE: Pose = GLAD.with(Prop::Music);
    const LEFT: Pose =
        GROOVE.arms(Arm::Waving, Arm::OnHip).legs(Leg::Down, Leg::Kicking).moved(-2, 0);
    const RIGHT: Pose =
        GROOVE.arms(Arm::OnHip, Arm::Waving).legs(Leg::Kicking, Leg::Down).moved(2, 0);
    const SWAY: Pose = GROOVE.arms(Arm::Out, Arm::Out);
    const LEAP: Pose = CHEERING.legs(Leg::Kicking, Leg::Kicking).moved(0, -1);
    const POSES: [Pose; 11] = [SWAY, LEFT, SWAY, RIGHT, SWAY, LEFT, SWAY, RIGHT, SWAY, LEAP, LEAP];
    let caption = "Simon dances a happy little dance.";
    stage.present(Act { caption, sound: Effect::Win, poses: &POSES });
}

/// Displays Simon refusing.
#[cfg(not(feature = "everything"))]
pub fn shake_head(stage: &mut dyn Stage) {
    const FIRM: Pose = Pose::REST.face(Eyes::Shut, Mouth::Flat).arms(Arm::OnHip, Arm::OnHip);
    const LEFT: Pose = FIRM.looking(-1).with(Prop::Shake);
    const RIGHT: Pose = FIRM.looking(1).with(Prop::Shake);
    const SMUG: Pose = FIRM.face(Eyes::Open, Mouth::Smile);
    const POSES: [Pose; 9] = [Pose::REST, FIRM, LEFT, RIGHT, LEFT, RIGHT, LEFT, FIRM, SMUG];
    let caption = "Simon shakes his head. No way!";
    stage.present(Act { caption, sound: Effect::Wrong, poses: &POSES });
}

/// Displays Simon puzzled by a move that he does not know.
pub fn shrug(stage: &mut dyn Stage) {
    const HMM: Pose = Pose::REST.face(Eyes::Open, Mouth::Flat);
    const UP: Pose = SHRUGGING;
    const BLINK: Pose = UP.face(Eyes::Shut, Mouth::Unsure);
    const POSES: [Pose; 9] = [HMM, HMM.looking(-1), HMM.looking(1), UP, UP, BLINK, UP, UP, HMM];
    let caption = "Simon shrugs. He doesn't know that move.";
    stage.present(Act { caption, sound: Effect::Move, poses: &POSES });
}
