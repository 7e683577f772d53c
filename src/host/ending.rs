//! What every host does when its game is over.

use crate::scene::Stepper;

/// Closes the scenes, and waits for any of their saves that found a lock held.
pub fn end_game(stepper: &mut Stepper) {
    stepper.quit();
    #[cfg(feature = "save")]
    for warning in super::save::finish_updates() {
        stepper.context().warn(warning.to_string());
    }
}
