//! Frames as games draw them: text, panels, sprites, tiles and pixels, in no renderer's terms.

mod lit;
mod pictures;
#[allow(dead_code, reason = "only ratatui and the tests need it")]
pub mod plain_loops;
pub mod scrolling;
mod sprite_game;
mod sprite_game_with_arcade;
pub mod with_arcade;

use crate::workloads::{Color, bounce, rand};
pub use lit::Letter;
use scrolling::World;
use sprite_game::Stage;

/// The kinds of frame.
pub const NAMES: [&str; 8] =
    ["english", "russian", "japanese", "table", "actors", "tiles", "landscape", "corridor"];
/// The kinds of frame that a game with real art draws: lit, layered and of many colours.
pub const ART: [&str; 7] = ["overhead", "sideways", "parallax", "walls", "sparks", "torch", "rain"];
/// The scrolling ones among those, as arcade draws them with pictures and a camera.
pub const ART_BY_PICTURE: [&str; 3] = ["overhead-picture", "sideways-picture", "parallax-picture"];
/// The frames of a sprite game, which arcade draws with `picture` and `shade`.
pub const SPRITE_GAME: [&str; 6] = ["swarm", "chase", "zoomed", "lantern", "quake", "photograph"];
/// Those with a floor of tiles again, drawn with `tile_map`, a camera that zooms, and `darken`.
pub const SPRITE_GAME_BY_MAP: [&str; 5] =
    ["swarm-map", "chase-map", "zoomed-map", "lantern-map", "quake-map"];
/// The columns of each panel beside a [`Screen::Framed`].
pub const PANEL_WIDTH: usize = 14;
/// The lines in each of those panels.
pub const PANEL_LINES: [&str; 3] = ["Lives 3", "Keys  1", "Gold  250"];
/// Frame 0 is the initial paint; the 120 that follow are the ones to measure.
pub const FRAMES: usize = 121;

/// The art of the moving sprites, in which spaces are transparent.
pub const ACTORS: [(&str, Color); 3] = [
    ("  /--\\  \n<[o  o]>\n |====| \n /    \\ ", Color::Indexed(10)),
    (" ▄▀▀▀▀▄ \n█ ▀  ▀ █\n▀▄▄██▄▄▀\n ▀ ▀▀ ▀ ", Color::Indexed(213)),
    ("   /\\   \n  |##|  \n/=|##|=\\\n  ^^^^  ", Color::Rgb(255, 190, 60)),
];

/// The tiles of the map, two columns each: text, text colour and background.
pub const TILES: [(&str, Color, Color); 6] = [
    ("  ", Color::Indexed(34), Color::Indexed(22)),
    (". ", Color::Indexed(34), Color::Indexed(22)),
    ("/\\", Color::Indexed(46), Color::Indexed(22)),
    ("~~", Color::Indexed(45), Color::Indexed(19)),
    ("▒▒", Color::Indexed(250), Color::Indexed(240)),
    ("@ ", Color::Indexed(11), Color::Indexed(22)),
];

const ENGLISH: &str = "The keeper climbed the stairs at dusk, as she had for thirty years, and \
    found that the lamp was already lit. Nobody else had a key. Far below, a small boat was \
    making for the rocks, and its only passenger didn’t seem to mind at all. ";
const RUSSIAN: &str = "Смотрительница поднялась по лестнице в сумерках, как делала тридцать лет, \
    и увидела, что лампа уже горит. Ключа больше ни у кого не было. Далеко внизу к скалам шла \
    маленькая лодка, и её единственного пассажира это совсем не тревожило. ";
const JAPANESE: &str = "灯台守は三十年来そうしてきたように、夕暮れに階段を上った。\
    すると、ランプはすでに灯っていた。ほかに鍵を持つ者はいない。\
    はるか下では小さな舟が岩場へ向かっていたが、ただ一人の乗客は少しも気にしていないようだった。";

/// What one frame shows.
#[derive(Clone)]
pub enum Screen {
    /// A panel over the whole window, with a clock above a wrapped paragraph.
    Story { seconds: usize, text: String },
    /// A formatted line for each row of the window.
    Table(Vec<Record>),
    /// The column, row and index in [`ACTORS`] of each sprite.
    Actors(Vec<(u16, u16, usize)>),
    /// Indices in [`TILES`], row by row, above a status line that gives the camera's place.
    Tiles { tiles: Vec<u8>, camera: (usize, usize) },
    /// Pixels, row by row, two rows for each of the window's.
    Picture(Vec<Color>),
    /// A world, and its pixels for an engine that has no pictures.
    World(World, #[allow(dead_code, reason = "only ratatui needs them")] Vec<Color>),
    /// A sprite game, drawn picture by picture.
    Sprites(Stage),
    /// A sprite game, drawn with a tile map.
    TileMap(Stage),
    /// Another screen between two panels.
    Framed(Box<Screen>),
    /// Characters, one by one.
    Letters(Vec<Letter>),
}

/// One row of the table. It is formatted on the clock, as a game would.
#[derive(Clone, Copy)]
pub struct Record {
    rank: usize,
    name: &'static str,
    score: usize,
    ping: usize,
    pub color: Color,
}

impl std::fmt::Display for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { rank, name, score, ping, .. } = self;
        write!(
            f,
            "{rank:>3}. {name:<16} score {score:>9}   ping {ping:>3} ms   playing on the north map"
        )
    }
}

/// Every kind of frame.
#[allow(dead_code, reason = "the comparison with peers takes them group by group")]
pub fn all_names() -> impl Iterator<Item = &'static str> {
    NAMES.into_iter().chain(ART).chain(ART_BY_PICTURE).chain(SPRITE_GAME).chain(SPRITE_GAME_BY_MAP)
}

/// Frame `t` of the named kind. A pure function of its arguments.
pub fn frame(name: &str, size @ (width, height): (usize, usize), t: usize) -> Screen {
    // The paragraph fills about half of the window.
    let story = |text: &str| Screen::Story { seconds: t, text: text.repeat(width * height / 480) };
    let view = (width, height * 2);
    let scrolling = |world: World, view| {
        let pixels = world.pixels(view);
        if name.ends_with("-picture") {
            Screen::World(world, pixels)
        } else {
            Screen::Picture(pixels)
        }
    };
    match name.trim_end_matches("-picture") {
        "english" => story(ENGLISH),
        "russian" => story(RUSSIAN),
        "japanese" => story(JAPANESE),
        "table" => Screen::Table((0..height).map(|y| record(y, t)).collect()),
        "actors" => Screen::Actors((0..width * height / 128).map(|n| actor(n, size, t)).collect()),
        "tiles" => tiles(size, t),
        "landscape" => Screen::Picture(pictures::landscape(width, height * 2, t)),
        "corridor" => Screen::Picture(pictures::corridor(width, height * 2, t)),
        "overhead" => scrolling(World::of_tiles(walk(t), view), view),
        "sideways" => {
            let view = (width - 2 * PANEL_WIDTH, height * 2);
            Screen::Framed(Box::new(scrolling(World::of_tiles((t, 0), view), view)))
        }
        "parallax" => scrolling(World::of_layers(t, view), view),
        "walls" => Screen::Picture(lit::walls(width, height * 2, t)),
        "sparks" => Screen::Picture(lit::sparks(width, height * 2, t)),
        "torch" => Screen::Letters(lit::torch(width, height, t)),
        "rain" => Screen::Letters(lit::rain(width, height, t)),
        _ if SPRITE_GAME.contains(&name) => Screen::Sprites(Stage::new(name, view, t)),
        _ if SPRITE_GAME_BY_MAP.contains(&name) => {
            Screen::TileMap(Stage::new(name.trim_end_matches("-map"), view, t))
        }
        _ => panic!("unknown kind of frame {name}"),
    }
}

/// A row of the table. Four scores in five change in every frame.
fn record(y: usize, t: usize) -> Record {
    Record {
        rank: y + 1,
        name: ["amber", "basalt", "cobalt-blue", "dune", "evergreen"][rand(y, 0) % 5],
        score: rand(y, 1) % 90_000 + t * (y % 5) * 37,
        ping: 10 + rand(y, t / 30) % 200,
        color: Color::Indexed(2 + (y % 5) as u8),
    }
}

/// Where an 8x4 sprite is. Together they cover a quarter of the window.
fn actor(n: usize, (width, height): (usize, usize), t: usize) -> (u16, u16, usize) {
    let x = bounce(rand(n, 0) + t / (1 + n % 4), width - 8);
    let y = bounce(rand(n, 1) + t / (4 + n % 5), height - 4);
    (x as u16, y as u16, n % ACTORS.len())
}

/// The place of a hero who walks straight and diagonally, and turns every ten frames.
fn walk(t: usize) -> (usize, usize) {
    const STEPS: [(isize, isize); 8] =
        [(1, 0), (1, 1), (0, 1), (-1, 0), (1, -1), (1, 0), (-1, -1), (0, -1)];
    (0..t).map(|t| STEPS[t / 10 % 8]).fold((500_usize, 500_usize), |(x, y), step| {
        (x.wrapping_add_signed(step.0), y.wrapping_add_signed(step.1))
    })
}

/// The map round that hero.
fn tiles((width, height): (usize, usize), t: usize) -> Screen {
    let camera = walk(t);
    let (columns, rows) = (width / 2, height - 1);
    let tile = |at: usize| {
        let (x, y) = (camera.0 + at % columns, camera.1 + at / columns);
        match (rand(x / 5, y / 3) % 8, rand(x, y) % 8) {
            _ if at == rows / 2 * columns + columns / 2 => 5,
            (0, _) => 3,
            (1, 0..6) => 4,
            (2, 0..5) | (_, 0) => 2,
            (_, 1 | 2) => 1,
            _ => 0,
        }
    };
    Screen::Tiles { tiles: (0..columns * rows).map(tile).collect(), camera }
}
