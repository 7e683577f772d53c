use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use super::super::admission::WayIn;
use super::super::codes::Codes;
use super::super::link;
use super::super::log::Log;
use super::*;

#[tokio::test(start_paused = true)]
async fn an_idle_peer_that_stops_answering_pings_is_lost_within_20_seconds() {
    let (to_loop, _arrivals) = link::channel();
    let codes = Codes { join: "sesame".into(), host: None };
    let admission = Admission::new(codes, Arc::default(), to_loop, Log::silent());
    let (_slot, waiter) = admission.waiting.queue([127, 0, 0, 1].into()).unwrap();
    let sign_in = admission.sign_in("Ada", "sesame", None, WayIn::Ssh, &waiter).await.unwrap();
    let (guest, _frames) =
        sign_in.take_seat(&admission, Profile::default(), Size::STANDARD).unwrap();

    let start = Instant::now();
    let last_answer = Cell::new(start);
    let ping = || async {
        if start.elapsed() > Duration::from_secs(600) {
            std::future::pending::<()>().await;
        }
        last_answer.set(Instant::now());
    };
    guest.measure_link(ping).await;
    assert!(start.elapsed() > Duration::from_secs(600));
    assert!(last_answer.get().elapsed() <= Duration::from_secs(20));
}
