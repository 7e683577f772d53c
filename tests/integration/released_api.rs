//! Every item of the released API, with its signature. If this stops compiling, so would someone's
//! game. Lines are added at each release, and never changed or removed.
#![allow(
    dead_code,
    clippy::type_complexity,
    clippy::extra_unused_lifetimes,
    reason = "compiling this file is the check"
)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::PathBuf;

use arcade::ui::{self, Hint, Menu, Prompt};
use arcade::{
    Button, Canvas, Color, ColorDepth, Context, Error, Event, Harness, Key, MouseAction, Needs,
    Options, Pace, Pixels, Profile, Renderer, Rng, Scene, Seat, Sound, Sprite, Style,
};

/// Checks that each item has its type.
macro_rules! types {
    ($($($item:path),+ => $type:ty;)*) => { $($(let _: $type = $item;)+)* };
}

/// Checks that each of some types has the traits.
macro_rules! traits {
    ($($($type:ty),+ => [$($bounds:tt)+];)*) => {$({
        fn has<T: $($bounds)+>() {}
        $(has::<$type>();)+
    })*};
}

// After the macros, which it uses.
mod second;
mod third;

/// A scene with only the methods that are required.
struct Smallest;

impl Scene for Smallest {
    fn tick(&mut self, _: &mut Context) {}

    fn draw(&self, _: &mut Canvas) {}
}

/// Drawing. `T` stands for any text.
fn drawing<'a, T: Display>() {
    types! {
        Canvas::width, Canvas::height => fn(&Canvas<'a>) -> i32;
        Canvas::seat => fn(&Canvas<'a>) -> Seat;
        Canvas::profile => fn(&Canvas<'a>) -> Profile;
        Canvas::region => for<'b> fn(&'b mut Canvas<'a>, i32, i32, i32, i32) -> Canvas<'b>;
        Canvas::centered, Canvas::inset => for<'b> fn(&'b mut Canvas<'a>, i32, i32) -> Canvas<'b>;
        Canvas::on_click => fn(&mut Canvas<'a>, Event);
        Canvas::put => fn(&mut Canvas<'a>, i32, i32, char, Style);
        Canvas::fill => fn(&mut Canvas<'a>, char, Style);
        Canvas::text, Canvas::text_right => fn(&mut Canvas<'a>, i32, i32, T, Style) -> i32;
        Canvas::text_centered => fn(&mut Canvas<'a>, i32, T, Style);
        Canvas::sprite => fn(&mut Canvas<'a>, i32, i32, &Sprite);
        Canvas::pixels => for<'b> fn(&'b mut Canvas<'a>) -> Pixels<'b>;
        Pixels::width, Pixels::height => fn(&Pixels<'a>) -> i32;
        Pixels::set => fn(&mut Pixels<'a>, i32, i32, Color);
        Pixels::rect => fn(&mut Pixels<'a>, i32, i32, i32, i32, Color);
        Pixels::sprite => fn(&mut Pixels<'a>, i32, i32, &Sprite);
        Sprite::new => fn(&str, Style) -> Sprite;
        Sprite::paint => fn(Sprite, char, Style) -> Sprite;
        Sprite::width, Sprite::height => fn(&Sprite) -> i32;
        arcade::text_width => fn(&str) -> i32;
        Renderer::new => fn(Profile, i32, i32) -> Renderer;
        Renderer::resize => fn(&mut Renderer, i32, i32);
    }
}

/// A frame may be drawn by any closure, and a region or pixels need not be dropped before the
/// canvas is used again.
fn rendering(renderer: &mut Renderer, draw: impl FnOnce(&mut Canvas)) -> &[u8] {
    renderer.render(|canvas| {
        let _region = canvas.inset(1, 1);
        let _pixels = canvas.pixels();
        draw(canvas);
    })
}

/// Colours, styles and terminals. `L` stands for any way to look up a variable.
fn styles<L: Fn(&str) -> Option<String>>() {
    types! {
        Color::Default, Color::BLACK, Color::RED, Color::GREEN, Color::YELLOW, Color::BLUE,
            Color::MAGENTA, Color::CYAN, Color::WHITE => Color;
        Color::Indexed => fn(u8) -> Color;
        Color::Rgb => fn(u8, u8, u8) -> Color;
        ColorDepth::Monochrome, ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::TrueColor
            => ColorDepth;
        Style::new => fn() -> Style;
        Style::fg, Style::bg => fn(Style, Color) -> Style;
        Style::bold, Style::dim, Style::italic, Style::underline, Style::reverse,
            Style::strikethrough => fn(Style) -> Style;
        Style::foreground, Style::background => fn(Style) -> Color;
        Profile::detect => fn(L) -> Profile;
        Profile::with_colors => fn(Profile, ColorDepth) -> Profile;
        Profile::with_ascii => fn(Profile) -> Profile;
        Profile::colors => fn(Profile) -> ColorDepth;
        Profile::is_ascii => fn(Profile) -> bool;
    }
}

/// Input.
fn input() {
    types! {
        Key::Char, Key::Ctrl, Key::Alt => fn(char) -> Key;
        Key::F => fn(u8) -> Key;
        Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Esc, Key::Tab, Key::BackTab,
            Key::Backspace, Key::Delete, Key::Insert, Key::Home, Key::End, Key::PageUp,
            Key::PageDown => Key;
        Key::lowercase => fn(Key) -> Key;
        Event::Key, Event::Release => fn(Key) -> Event;
        Event::Paste, Event::Joined => fn(String) -> Event;
        Event::Mouse => fn(MouseAction, i32, i32) -> Event;
        Event::Pick => fn(usize) -> Event;
        Event::Departed => Event;
        MouseAction::Press, MouseAction::Drag, MouseAction::Release => fn(Button) -> MouseAction;
        MouseAction::WheelUp, MouseAction::WheelDown => MouseAction;
        Button::Left, Button::Middle, Button::Right => Button;
        Seat::LOCAL => Seat;
    }
}

/// Scenes and their context.
fn scenes<S: Scene, T: AsRef<str>, I, F: Fn() -> Option<PathBuf> + Send + Sync + 'static>() {
    types! {
        arcade::TICKS_PER_SECOND => u32;
        S::tick, S::close => fn(&mut S, &mut Context);
        S::draw => fn(&S, &mut Canvas);
        S::pace => fn(&S) -> Pace;
        S::needs => fn(&S) -> Needs;
        Pace::Still, Pace::Animated, Pace::Live => Pace;
        Needs::new => fn() -> Needs;
        Needs::size => fn(Needs, i32, i32) -> Needs;
        Needs::mouse, Needs::held_keys => fn(Needs) -> Needs;
        Context::next_event => fn(&mut Context) -> Option<(Seat, Event)>;
        Context::next_key => fn(&mut Context) -> Option<Key>;
        Context::guest_name => fn(&Context, Seat) -> Option<&str>;
        Context::is_held => fn(&Context, Seat, Key) -> bool;
        Context::window_size => fn(&Context, Seat) -> (i32, i32);
        Context::discard_typeahead, Context::pop, Context::quit, Context::pause, Context::countdown
            => fn(&mut Context);
        Context::rng => fn(&mut Context) -> &mut Rng;
        Context::push, Context::replace => fn(&mut Context, S);
        Context::dismiss => fn(&mut Context, Seat);
        Context::expect_lull => fn(&mut Context, u32);
        Context::play => fn(&mut Context, Sound);
        Context::set_music => fn(&mut Context, Option<Sound>);
        Context::is_muted => fn(&Context) -> bool;
        Context::set_muted => fn(&mut Context, bool);
        Context::report, Context::warn => fn(&mut Context, T);
        Sound::new => fn(&str, F) -> Sound;
        Sound::name => fn(&Sound) -> &str;
        Rng::new => fn(u64) -> Rng;
        Rng::fork => fn(&mut Rng) -> Rng;
        Rng::next_u64 => fn(&mut Rng) -> u64;
        Rng::below => fn(&mut Rng, usize) -> usize;
        Rng::between => fn(&mut Rng, i32, i32) -> i32;
        Rng::pick => for<'a> fn(&mut Rng, &'a [I]) -> Option<&'a I>;
        Rng::shuffle => fn(&mut Rng, &mut [I]);
    }
}

/// The functions that return iterators.
fn iterators<'a>(cx: &'a Context, text: &'a str) -> impl Iterator<Item = (Seat, &'a str)> + Send {
    cx.seats().collect::<Vec<_>>().into_iter().zip(ui::wrap(text, 1_i32))
}

/// The harness.
fn harness<S: Scene>() {
    types! {
        Harness::new, Harness::hosted => fn(S) -> Harness;
        Harness::with_seed => fn(Harness, u64) -> Harness;
        Harness::with_profile => fn(Harness, Profile) -> Harness;
        Harness::join => fn(&mut Harness, &str) -> Seat;
        Harness::sit => fn(&mut Harness, Seat) -> &mut Harness;
        Harness::resize => fn(&mut Harness, i32, i32) -> &mut Harness;
        Harness::lose_focus => fn(&mut Harness) -> &mut Harness;
        Harness::send => fn(&mut Harness, Event) -> &mut Harness;
        Harness::press => fn(&mut Harness, Key) -> &mut Harness;
        Harness::type_text => for<'a> fn(&'a mut Harness, &str) -> &'a mut Harness;
        Harness::tick => fn(&mut Harness, u32) -> &mut Harness;
        Harness::screen => fn(&Harness) -> String;
        Harness::shows => fn(&Harness, &str) -> bool;
        Harness::find => fn(&Harness, &str) -> Option<(i32, i32)>;
        Harness::style_at => fn(&Harness, i32, i32) -> Option<Style>;
        Harness::scene::<S> => fn(&Harness) -> Option<&S>;
        Harness::is_running, Harness::is_at_rest => fn(&Harness) -> bool;
        Harness::reported => fn(&Harness) -> Option<&str>;
        Harness::warnings => fn(&Harness) -> &[String];
        Harness::sounds => fn(&Harness) -> Vec<&str>;
    }
}

/// Running a scene.
fn running<S: Scene, P: Into<PathBuf>>() {
    types! {
        arcade::run => fn(S) -> Result<(), Error>;
        Options::new => fn() -> Options;
        Options::seed => fn(Options, u64) -> Options;
        Options::colors => fn(Options, ColorDepth) -> Options;
        Options::ascii, Options::muted => fn(Options) -> Options;
        Options::sound_player, Options::cast => fn(Options, P) -> Options;
        Options::run => fn(&Options, S) -> Result<(), Error>;
        Options::profile => fn(&Options) -> Profile;
        Error::NoTerminal, Error::DumbTerminal, Error::TerminalClosed, Error::Panicked => Error;
        Error::Io => fn(std::io::Error) -> Error;
    }
}

/// Hosting.
#[cfg(feature = "ssh")]
fn hosting<
    S: Scene,
    P: AsRef<std::path::Path>,
    C: Into<String>,
    L: FnMut(&str) + Send + 'static,
>() {
    use std::net::SocketAddr;

    use arcade::Server;
    types! {
        Server::bind => fn(SocketAddr, P) -> Result<Server, Error>;
        Server::with_code => fn(Server, C) -> Server;
        Server::code => fn(&Server) -> &str;
        Server::address => fn(&Server) -> SocketAddr;
        Server::fingerprint => fn(&Server) -> String;
        Server::run => fn(Server, S, &Options, L) -> Result<(), Error>;
    }
    traits! { Server => [Debug + Send + Sync]; }
}

/// The `ui` module.
fn widgets<'a, L: IntoIterator<Item: Into<String>>>() {
    types! {
        Menu::new => fn(L) -> Menu;
        Menu::with_columns => fn(Menu, usize) -> Menu;
        Menu::selected => fn(&Menu) -> usize;
        Menu::select => fn(&mut Menu, usize);
        Menu::handle => fn(&mut Menu, &Event) -> Option<usize>;
        Menu::draw => fn(&Menu, &mut Canvas, Style);
        Prompt::new => fn() -> Prompt;
        Prompt::text => fn(&Prompt) -> &str;
        Prompt::handle => fn(&mut Prompt, &Event) -> Vec<String>;
        Prompt::draw => fn(&Prompt, &mut Canvas, Style);
        Hint::new => fn(&'a str, &'a str) -> Hint<'a>;
        Hint::presses => fn(Hint<'a>, Key) -> Hint<'a>;
        ui::panel => for<'b> fn(&'b mut Canvas, &str, Style) -> Canvas<'b>;
        ui::bar => fn(&mut Canvas, u32, u32, Style);
        ui::hints => fn(&mut Canvas, i32, &[Hint], Style);
        ui::paragraph => fn(&mut Canvas, &str, Style) -> i32;
    }
}

/// What can be called in a constant.
const fn constants(profile: Profile) -> (Color, Color, ColorDepth, bool, Needs, Hint<'static>) {
    let style = Style::new().fg(Color::RED).bg(Color::BLUE).bold().dim().italic();
    let style = style.underline().reverse().strikethrough();
    let profile = profile.with_colors(ColorDepth::Ansi16).with_ascii();
    let needs = Needs::new().size(1, 1).mouse().held_keys();
    let hint = Hint::new("", "").presses(Key::Esc);
    (style.foreground(), style.background(), profile.colors(), profile.is_ascii(), needs, hint)
}

/// Trait implementations, the automatic ones included.
fn implementations() {
    traits! {
        Color, Style => [Copy + Debug + Default + Eq + Hash + Send + Sync];
        ColorDepth, Key, Seat => [Copy + Debug + Ord + Hash + Send + Sync];
        MouseAction, Button => [Copy + Debug + Eq + Hash + Send + Sync];
        Profile, Needs => [Copy + Debug + Default + Eq + Send + Sync];
        Pace => [Copy + Debug + Eq + Send + Sync];
        Hint => [Copy + Debug + Send + Sync];
        Event => [Clone + Debug + Eq + Hash + Send + Sync];
        Rng => [Clone + Debug + Eq + Send + Sync];
        Options, Prompt => [Clone + Debug + Default + Send + Sync];
        Sprite, Sound, Menu => [Clone + Debug + Send + Sync];
        Canvas, Pixels, Renderer => [Debug + Send + Sync];
        Context, Harness => [Debug];
        Error => [std::error::Error + From<std::io::Error> + Send + Sync];
        Smallest, Box<Smallest>, Box<dyn Scene> => [Scene];
    }
}
