//! Where on a page a game's content goes.

use arcade::Canvas;

use super::theme::{self, LOGO_HEIGHT};

/// The fewest rows that have room for a logo over the game.
const TALL: i32 = 29;

/// Returns the middle `width` columns of a page. A tall page gets a logo above them.
pub fn content_area<'a>(page: &'a mut Canvas, logo: &str, width: i32) -> Canvas<'a> {
    let top = if page.height() >= TALL { LOGO_HEIGHT + 3 } else { 0 };
    if top > 0 {
        theme::logo(page, 1, logo);
    }
    let width = width.min(page.width());
    page.region((page.width() - width) / 2, top, width, page.height() - top)
}
