//! What the second release added.

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::path::Path;
use std::str::FromStr;

use arcade::ui::{self, Extent, Menu, Prompt, Scroll};
use arcade::{
    Canvas, Color, Context, Ease, Event, Harness, Key, Modifiers, Options, OutputFile,
    ParseKeyError, Pixels, Profile, Scene, Seat, Sound, Sprite, Style, Tune, Wave,
};

/// Drawing.
fn drawing<'a, R: FnMut(Style) -> Style>() {
    types! {
        Canvas::fade => fn(&mut Canvas<'a>, Color, f32);
        Canvas::restyle => fn(&mut Canvas<'a>, R);
        Canvas::smooth_rect => fn(&mut Canvas<'a>, f32, f32, f32, f32, Color);
        Canvas::style_at => fn(&Canvas<'a>, i32, i32) -> Option<Style>;
        Pixels::big_text => fn(&mut Pixels<'a>, i32, i32, &str, (i32, i32), Color) -> i32;
        Pixels::circle, Pixels::disc => fn(&mut Pixels<'a>, i32, i32, i32, Color);
        Pixels::get => fn(&Pixels<'a>, i32, i32) -> Option<Color>;
        Pixels::line => fn(&mut Pixels<'a>, (i32, i32), (i32, i32), Color);
        Color::mix => fn(Color, Color, f32) -> Color;
        Sprite::mirrored => fn(Sprite) -> Sprite;
        Ease::In, Ease::Out => Ease;
        Ease::at => fn(Ease, u32, u32) -> f32;
    }
}

/// The calls that take any view.
fn views<T>(
    canvas: &mut Canvas,
    view: impl FnOnce(&mut Canvas) -> T + Copy,
    row: impl FnMut(&mut Canvas, &T),
) -> Extent {
    let rows: [T; 2] =
        [canvas.layer(Color::WHITE, view), ui::measure((80, 24), Profile::default(), view)];
    Scroll::default().draw_rows(canvas, &rows, Style::new(), row)
}

/// Scenes, their input and their sounds.
fn scenes<S: Scene, B: Into<Cow<'static, [u8]>>>() {
    types! {
        S::draw_countdown => fn(&S, &mut Canvas, u32);
        S::is_overlay => fn(&S) -> bool;
        S::pause_screen => fn(&S) -> Option<Box<dyn Scene>>;
        Context::auto_repeats => fn(&Context, Seat, Key, u32, u32) -> bool;
        Context::held_ticks => fn(&Context, Seat, Key) -> Option<u32>;
        Context::is_held_exact => fn(&Context, Seat) -> bool;
        Context::just_pressed => fn(&Context, Seat, Key) -> bool;
        Context::key_by_place => fn(&Context, Seat, Key) -> Key;
        Context::next_key_by_place => fn(&mut Context) -> Option<Key>;
        Context::modifiers => fn(&Context) -> Modifiers;
        Context::profile => fn(&Context, Seat) -> Profile;
        Context::personal_code => fn(&Context, Seat) -> Option<&str>;
        Context::ban_name, Context::release_name => fn(&mut Context, &str);
        Context::set_locked => fn(&mut Context, bool);
        Context::set_volume => fn(&mut Context, f32);
        Context::volume => fn(&Context) -> f32;
        Modifiers::NONE, Modifiers::SHIFT, Modifiers::ALT, Modifiers::CTRL => Modifiers;
        Sound::from_tune => fn(&str, Tune) -> Sound;
        Sound::from_wav => fn(&str, B) -> Sound;
        Tune::new => fn(u32) -> Tune;
        Tune::part => fn(Tune, Wave, &[u8]) -> Tune;
        Tune::HOLD, Tune::REST => u8;
        Wave::Square, Wave::Triangle, Wave::Noise => Wave;
    }
}

/// Testing and running.
fn running<S: Scene, P: AsRef<Path>>() {
    types! {
        Harness::hidden_text => fn(&Harness) -> Vec<&str>;
        Harness::hold, Harness::release => fn(&mut Harness, Key) -> &mut Harness;
        Harness::join_as_host => fn(&mut Harness) -> Seat;
        Harness::pixel_at => fn(&Harness, i32, i32) -> Option<Color>;
        Harness::scene_mut => fn(&mut Harness) -> Option<&mut S>;
        Harness::send_with => fn(&mut Harness, Event, Modifiers) -> &mut Harness;
        Options::stdin_is_data, Options::unicode => fn(Options) -> Options;
        OutputFile::create => fn(P) -> io::Result<OutputFile>;
        OutputFile::finish => fn(&mut OutputFile) -> io::Result<()>;
    }
}

/// Widgets.
fn widgets<L: Into<String>>() {
    types! {
        Menu::set_label => fn(&mut Menu, usize, L);
        Prompt::with_limit => fn(Prompt, usize) -> Prompt;
        Prompt::with_text => fn(Prompt, &str) -> Prompt;
        Scroll::BAR_COLUMNS => i32;
        Scroll::fit => fn(&mut Scroll, Extent);
        Scroll::handle => fn(&mut Scroll, &Event) -> bool;
        Scroll::overflows => fn(&Scroll) -> bool;
        Scroll::show_end => fn(&mut Scroll);
    }
}

/// Saving.
#[cfg(feature = "save")]
fn saving<D: arcade::Document, P: Into<std::path::PathBuf>, C: FnOnce(&mut D) + Send + 'static>() {
    use arcade::{Store, StoreError};
    types! {
        D::VERSION => u64;
        Store::at => fn(P) -> Store<D>;
        Store::in_memory => fn() -> Store<D>;
        Store::of_game => fn(&str) -> Store<D>;
        Store::read => fn(&Store<D>) -> Result<D, StoreError>;
        Store::update => fn(&Store<D>, &mut Context, C);
        arcade::write_atomically => fn(&Path, &[u8]) -> io::Result<()>;
    }
    let _: fn(&Store<D>) -> Store<D> = Clone::clone;
    traits! {
        StoreError => [Clone + Eq + std::error::Error + Send + Sync];
    }
}

/// Hosting.
#[cfg(feature = "ssh")]
fn hosting<C: Into<String>>() {
    use arcade::Server;
    types! {
        Server::guest_addresses => fn(&Server) -> Vec<std::net::IpAddr>;
        Server::with_host_code => fn(Server, C) -> Server;
        Server::with_local_host => fn(Server) -> Server;
    }
}

/// What can be called in a constant.
const fn constants(profile: Profile) -> [bool; 3] {
    [profile.has_block_elements(), Seat::LOCAL.is_host(), Modifiers::NONE.contains(Modifiers::ALT)]
}

/// Trait implementations, the automatic ones included.
fn implementations() {
    traits! {
        Ease, Wave => [Copy + Debug + Eq + Send + Sync];
        Extent => [Copy + Debug + Default + Eq + Send + Sync];
        Modifiers => [Copy + Debug + Default + Eq + Hash + std::ops::BitOr + Send + Sync];
        Scroll => [Clone + Debug + Default + Send + Sync];
        Tune => [Clone + Debug + Send + Sync];
        Key => [Display + FromStr<Err = ParseKeyError>];
        ParseKeyError => [Clone + Eq + std::error::Error + Send + Sync];
        OutputFile => [Debug + io::Write + Send];
    }
}
