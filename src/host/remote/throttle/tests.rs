use tokio::io::AsyncReadExt;

use super::*;
use crate::input::Key;

#[tokio::test(start_paused = true)]
async fn no_key_stays_down_when_its_release_is_dropped() {
    let press = Report::from(Key::Up);
    let release = Report::Event(Event::Release(Key::Up));
    let mut reports = vec![press.clone(), press.clone(), press.clone(), release];
    RateLimit::new(2).drop_excess(&mut reports);
    assert_eq!(reports, [press.clone(), press, Report::FocusLost]);
}

#[tokio::test(start_paused = true)]
async fn a_moving_pointer_crowds_out_no_key() {
    let mut reports = vec![Report::Event(Event::Mouse(MouseAction::Move, 0, 0)); 99];
    reports.push(Key::Up.into());
    RateLimit::new(10).drop_excess(&mut reports);
    assert_eq!((reports.len(), reports.last()), (6, Some(&Key::Up.into())));
}

#[tokio::test(start_paused = true)]
async fn a_flood_is_read_at_the_allowed_rate() {
    let (mut reader, start) = (Throttled::new(tokio::io::repeat(0), 999), Instant::now());
    for _ in 0..35 {
        reader.read_exact(&mut [0; 100]).await.unwrap();
    }
    assert_eq!(start.elapsed(), Duration::from_secs(3));
}
