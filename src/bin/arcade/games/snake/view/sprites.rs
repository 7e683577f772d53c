//! The pictures of foods, items and portals at the scales that are drawn in pixels.

use crate::games::snake::rules::ItemKind;

/// A square picture in two sizes, each as rows with spaces between them. `#` is the thing's colour,
/// `(` and `)` the same in the right and the left half of a pixel, `_` in all but its top, `l` a
/// leaf, `o` ink, and `.` whatever is behind it.
#[derive(Clone, Copy)]
pub struct Sprite {
    small: &'static str,
    large: &'static str,
    /// Whether the small size has a stalk, which stands above its cell.
    pub has_stalk: bool,
}

impl Sprite {
    pub const APPLE: Self =
        Self { has_stalk: true, ..Self::new("_#_ ### (#)", "..ll. .#l#. ##### ##### .###.") };
    pub const PORTAL: Self = Self::new("(#) #o# (#)", ".###. #ooo# #ooo# #ooo# .###.");
    /// The least scale at which the large size is used.
    pub const LARGE_SCALE: i32 = 5;

    /// The picture of an item.
    pub fn of_item(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Fruit => Self::APPLE,
            ItemKind::Shrink => Self::new("#.# ### #.#", "#...# ##.## ##### ##.## #...#"),
            ItemKind::Slow => Self::new("#.# .#. #.#", "#.#.# .###. ##.## .###. #.#.#"),
            ItemKind::Ghost => Self::new("(#) ### (.)", ".###. #o#o# ##### ##### #.#.#"),
            ItemKind::Double => Self::new(".#. ### .#.", "..#.. .###. ##### .###. ..#.."),
        }
    }

    /// The symbol at a pixel, when the picture is stretched over a cell of some scale.
    pub fn symbol(self, x: i32, y: i32, scale: i32) -> u8 {
        let (rows, side) =
            if scale < Self::LARGE_SCALE { (self.small, 3) } else { (self.large, 5) };
        let nearest = |pixel: i32| (2 * pixel + 1) * side / (2 * scale);
        rows.as_bytes()[(nearest(y) * (side + 1) + nearest(x)) as usize]
    }

    /// A picture with no stalk.
    const fn new(small: &'static str, large: &'static str) -> Self {
        Self { small, large, has_stalk: false }
    }
}
