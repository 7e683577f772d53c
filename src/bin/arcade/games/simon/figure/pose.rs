//! How Simon stands, at any size.

/// A position of an arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {
    Down,
    Out,
    Up,
    Waving,
    OnHead,
    OnHip,
    PalmUp,
}

/// A position of a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    Down,
    Kicking,
}

/// A look in the eyes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Open,
    Happy,
    Shut,
}

/// A shape of the mouth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouth {
    Smile,
    Grin,
    Flat,
    Unsure,
    Frown,
}

/// Marks in the air beside the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Music,
    Stars,
    Query,
    Oops,
    #[cfg(not(feature = "everything"))]
    Shake,
}

/// The whole of Simon at one moment. Each pair is his right, then his left, which is the order in
/// which they appear on the screen, since he faces the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub(super) arms: [Arm; 2],
    pub(super) legs: [Leg; 2],
    pub(super) eyes: Eyes,
    pub(super) mouth: Mouth,
    /// Where the face is turned: -1 to the screen's left, 1 to its right.
    pub(super) gaze: i32,
    /// How far he is from his spot, in columns and rows.
    pub(super) offset: (i32, i32),
    pub(super) prop: Option<Prop>,
}

impl Pose {
    /// Standing at ease.
    pub const REST: Self = Self {
        arms: [Arm::Down; 2],
        legs: [Leg::Down; 2],
        eyes: Eyes::Open,
        mouth: Mouth::Smile,
        gaze: 0,
        offset: (0, 0),
        prop: None,
    };

    /// With his arms like this.
    pub const fn arms(self, right: Arm, left: Arm) -> Self {
        Self { arms: [right, left], ..self }
    }

    /// With his legs like this.
    pub const fn legs(self, right: Leg, left: Leg) -> Self {
        Self { legs: [right, left], ..self }
    }

    /// With this expression.
    pub const fn face(self, eyes: Eyes, mouth: Mouth) -> Self {
        Self { eyes, mouth, ..self }
    }

    /// With his face turned to the screen's left (-1) or right (1).
    pub const fn looking(self, gaze: i32) -> Self {
        Self { gaze, ..self }
    }

    /// Away from his spot.
    pub const fn moved(self, columns: i32, rows: i32) -> Self {
        Self { offset: (columns, rows), ..self }
    }

    /// With marks beside his head.
    pub const fn with(self, prop: Prop) -> Self {
        Self { prop: Some(prop), ..self }
    }
}
