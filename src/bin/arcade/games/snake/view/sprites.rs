//! The pictures of foods, items and portals at the scales that are drawn in pixels.

use crate::games::snake::rules::ItemKind;

/// A square picture in two sizes, each as rows with spaces between them. `#` is the thing's colour,
/// `l` a leaf, `o` ink, and `.` whatever is behind it.
#[derive(Clone, Copy)]
pub struct Sprite {
    small: &'static str,
    large: &'static str,
    /// Whether the small size needs its corners cut to look round.
    pub is_round: bool,
}

impl Sprite {
    pub const APPLE: Self = Self::round("#l# ### ###", "..ll. .#l#. ##### ##### .###.");
    pub const PORTAL: Self = Self::round("### #o# ###", ".###. #ooo# #ooo# #ooo# .###.");
    /// The least scale at which the large size is used.
    pub const LARGE_SCALE: i32 = 5;

    /// The picture of an item.
    pub fn of_item(kind: ItemKind) -> Self {
        let (small, large) = match kind {
            ItemKind::Fruit => return Self::APPLE,
            ItemKind::Shrink => ("#.# ### #.#", "#...# ##.## ##### ##.## #...#"),
            ItemKind::Slow => ("#.# .#. #.#", "#.#.# .###. ##.## .###. #.#.#"),
            ItemKind::Ghost => return Self::round("### ### #.#", ".###. #o#o# ##### ##### #.#.#"),
            ItemKind::Double => (".#. ### .#.", "..#.. .###. ##### .###. ..#.."),
        };
        Self { small, large, is_round: false }
    }

    /// The symbol at a pixel, when the picture is stretched over a cell of some scale.
    pub fn symbol(self, x: i32, y: i32, scale: i32) -> u8 {
        let (rows, side) =
            if scale < Self::LARGE_SCALE { (self.small, 3) } else { (self.large, 5) };
        let nearest = |pixel: i32| (2 * pixel + 1) * side / (2 * scale);
        rows.as_bytes()[(nearest(y) * (side + 1) + nearest(x)) as usize]
    }

    /// The same picture in whole pixels, which a snake can be drawn over.
    pub fn with_square_corners(self) -> Self {
        Self { is_round: false, ..self }
    }

    /// A picture of something round.
    const fn round(small: &'static str, large: &'static str) -> Self {
        Self { small, large, is_round: true }
    }
}
