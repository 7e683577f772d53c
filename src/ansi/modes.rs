//! The terminal modes that a game turns on, and how to turn each off again.

/// Starts a synchronised update: the terminal buffers output until [`END_UPDATE`].
pub(crate) const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
pub(crate) const END_UPDATE: &[u8] = b"\x1b[?2026l";
/// Terminates a truncated image sequence, which would otherwise swallow all later output.
pub(crate) const END_STRING: &[u8] = b"\x1b\\";
/// Asks what kind of terminal this is, which nearly every one answers.
pub(crate) const QUERY: &[u8] = b"\x1b[c";

/// Hidden cursor, no line wrapping, focus reports and bracketed paste.
const BASICS_ON: &[u8] = b"\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h";
const BASICS_OFF: &[u8] = b"\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[?25h";
const ALTERNATE_SCREEN_ON: &[u8] = b"\x1b[?1049h";
/// Clears first, for terminals that have no alternate screen.
const ALTERNATE_SCREEN_OFF: &[u8] = b"\x1b[m\x1b[H\x1b[J\x1b[?1049l";
/// Buttons and drags, reported in the SGR form.
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1002l\x1b[?1000l";
/// Reports every mouse move. Turning this off also turns off the other mouse reports.
const POINTER_ON: &[u8] = b"\x1b[?1003h";
const POINTER_OFF: &[u8] = b"\x1b[?1003l";
/// The kitty keyboard protocol for every key, with releases and shifted forms. A terminal that
/// knows it answers the query that follows, but nothing waits for that.
const RELEASES_ON: &[u8] = b"\x1b[>15u\x1b[?u";
const RELEASES_OFF: &[u8] = b"\x1b[<u";

/// The reporting modes that are on only while a scene asks for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modes {
    pub mouse: bool,
    /// Only set together with `mouse`.
    pub pointer: bool,
    pub releases: bool,
}

impl Modes {
    /// All modes off.
    pub const NONE: Self = Self { mouse: false, pointer: false, releases: false };

    /// Appends the sequences that set a terminal up for a game.
    pub fn enter(out: &mut Vec<u8>) {
        out.extend_from_slice(ALTERNATE_SCREEN_ON);
        out.extend_from_slice(BASICS_ON);
    }

    /// Appends the sequences that re-enable the modes that a shell may have turned off.
    pub fn renew(self, out: &mut Vec<u8>) {
        out.extend_from_slice(BASICS_ON);
        Self::NONE.change_to(Self { releases: false, ..self }, out);
    }

    /// Appends the sequences that switch from these modes to `wanted`.
    pub fn change_to(self, wanted: Self, out: &mut Vec<u8>) {
        let drops_pointer = self.pointer && !wanted.pointer;
        if drops_pointer {
            out.extend_from_slice(POINTER_OFF);
        }
        if self.mouse != wanted.mouse || drops_pointer {
            out.extend_from_slice(if wanted.mouse { MOUSE_ON } else { MOUSE_OFF });
        }
        if wanted.pointer && !self.pointer {
            out.extend_from_slice(POINTER_ON);
        }
        if self.releases != wanted.releases {
            out.extend_from_slice(if wanted.releases { RELEASES_ON } else { RELEASES_OFF });
        }
    }

    /// Appends the sequences that restore a terminal that has these modes on.
    pub fn leave(self, out: &mut Vec<u8>) {
        self.change_to(Self::default(), out);
        out.extend_from_slice(ALTERNATE_SCREEN_OFF);
        out.extend_from_slice(BASICS_OFF);
    }

    /// The modes that are on in either.
    pub fn union(self, other: Self) -> Self {
        Self {
            mouse: self.mouse || other.mouse,
            pointer: self.pointer || other.pointer,
            releases: self.releases || other.releases,
        }
    }
}
