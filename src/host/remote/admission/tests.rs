use tokio::time::{Instant, timeout};

use super::super::link;
use super::*;

fn admission() -> Admission {
    let codes = Codes { join: "sesame".into(), host: Some("chalk".into()) };
    Admission::new(codes, Arc::default(), link::channel().0, Log::silent())
}

async fn guess(admission: &Admission, password: &str) -> Option<Credential> {
    let (_slot, waiter) = admission.waiting.queue([127, 0, 0, 1].into()).unwrap();
    Some(admission.sign_in("ada", password, None, WayIn::Ssh, &waiter).await?.credential)
}

#[tokio::test(start_paused = true)]
async fn guesses_at_any_code_from_one_address_queue_up() {
    let (admission, start) = (admission(), Instant::now());
    let try_code = |password| guess(&admission, password);
    let answers =
        tokio::join!(try_code("chalky"), try_code(""), try_code("SESAME"), try_code("chalk"));
    assert_eq!(answers, (None, None, Some(Credential::Join), Some(Credential::Host)));
    assert_eq!(start.elapsed(), 2 * limits::WRONG_CODE_DELAY);
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_ends_does_not_shorten_the_delay() {
    let (admission, start) = (admission(), Instant::now());
    assert!(timeout(limits::WRONG_CODE_DELAY / 10, guess(&admission, "x")).await.is_err());
    assert_eq!(guess(&admission, "chalk").await, Some(Credential::Host));
    assert_eq!(start.elapsed(), limits::WRONG_CODE_DELAY);
}

#[tokio::test(start_paused = true)]
async fn a_dead_code_holds_up_the_right_one_only_once() {
    let (admission, start) = (admission(), Instant::now());
    for _ in 0..40 {
        assert_eq!(guess(&admission, "melon").await, None);
    }
    assert_eq!(guess(&admission, "sesame").await, Some(Credential::Join));
    assert_eq!(start.elapsed(), limits::WRONG_CODE_DELAY);
}
