//! What the third release added.

use std::fmt::Debug;
use std::path::PathBuf;

use arcade::{
    Camera, Canvas, Color, Context, Ease, Event, Harness, MouseAction, Needs, Options, Picture,
    PictureError, PictureView, Pixels, RecordingError, Rng, Scene, Seat, Sound,
};

/// Pictures and the camera.
fn pictures<'a, P: Into<PictureView<'a>>, S: FnMut(i32, i32, Color) -> Color>() {
    types! {
        arcade::big_text_size => fn(&str, (i32, i32)) -> (i32, i32);
        Picture::MAX_SIDE => i32;
        Picture::from_rgba => fn(i32, i32, &[u8]) -> Result<Picture, PictureError>;
        Picture::width, Picture::height => fn(&Picture) -> i32;
        Picture::view, PictureView::from => fn(&'a Picture) -> PictureView<'a>;
        Picture::part => fn(&Picture, i32, i32, i32, i32) -> PictureView;
        PictureView::mirrored => fn(PictureView<'a>) -> PictureView<'a>;
        PictureView::scaled => fn(PictureView<'a>, i32) -> PictureView<'a>;
        PictureView::tinted => fn(PictureView<'a>, Color, f32) -> PictureView<'a>;
        PictureView::width, PictureView::height => fn(&PictureView<'a>) -> i32;
        Camera::new => fn(i32, i32) -> Camera;
        Camera::x, Camera::y => fn(Camera) -> i32;
        Camera::to_world => fn(Camera, i32, i32) -> Option<(i32, i32)>;
        Canvas::pixels_through => for<'b> fn(&'b mut Canvas<'a>, Camera) -> Pixels<'b>;
        Pixels::picture => fn(&mut Pixels<'a>, i32, i32, P);
        Pixels::shade => fn(&mut Pixels<'a>, S);
    }
    #[cfg(feature = "png")]
    types! { Picture::from_png => fn(&[u8]) -> Result<Picture, PictureError>; }
}

/// Scenes, their seats, and recordings.
fn scenes<S: Scene, L: AsRef<str>, P: Into<PathBuf>>() {
    types! {
        Context::next_event_by_place => fn(&mut Context) -> Option<(Seat, Event)>;
        Context::sign_in_name => fn(&Context, Seat) -> Option<&str>;
        Context::seed => fn(&Context) -> u64;
        Context::fail => fn(&mut Context, L);
        Context::is_hosted => fn(&Context) -> bool;
        Context::push_at => fn(&mut Context, Seat, S);
        Context::play_at => fn(&mut Context, Seat, Sound);
        Context::report_at => fn(&mut Context, Seat, L);
        Context::delay => fn(&Context, Seat) -> u32;
        Context::keeps_up => fn(&Context, Seat) -> bool;
        Needs::pointer => fn(Needs) -> Needs;
        MouseAction::Move => MouseAction;
        Ease::Linear, Ease::InOut => Ease;
        Rng::fraction => fn(&mut Rng) -> f32;
        Sound::or_bell => fn(Sound) -> Sound;
        Options::record, Options::replay => fn(Options, P) -> Options;
        Options::as_guest => fn(Options, &str) -> Options;
        Harness::replay => fn(S, &str) -> Result<Harness, RecordingError>;
        Harness::set_delay => fn(&mut Harness, u32) -> &mut Harness;
        Harness::set_keeping_up => fn(&mut Harness, bool) -> &mut Harness;
    }
}

/// Hosting for browsers.
#[cfg(feature = "web")]
fn hosting<U: Into<String>>() {
    use arcade::Server;
    types! {
        Server::with_web => fn(Server, u16) -> Result<Server, arcade::Error>;
        Server::with_web_url => fn(Server, U) -> Server;
        Server::web_port => fn(&Server) -> Option<u16>;
    }
}

/// Trait implementations, the automatic ones included.
fn implementations() {
    traits! {
        Picture => [Clone + Debug + Eq + Send + Sync];
        Camera => [Eq];
        Camera, PictureView<'static> => [Copy + Debug + Send + Sync];
        PictureError, RecordingError => [std::error::Error + Clone + Eq + Send + Sync];
    }
    #[cfg(feature = "save")]
    traits! { Rng => [serde::Serialize + serde::de::DeserializeOwned]; }
}
