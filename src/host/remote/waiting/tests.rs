use std::time::Duration;

use super::*;

type Queued = (PendingSlot, Arc<Waiter>);

fn queue(list: &WaitingList, host: u8, count: usize) -> Vec<Queued> {
    (0..count).filter_map(|_| list.queue([127, 0, 0, host].into())).collect()
}

async fn evicted(queued: &[Queued]) -> Vec<usize> {
    let mut places = Vec::new();
    for (place, (_, waiter)) in queued.iter().enumerate() {
        let is_evicted = tokio::time::timeout(Duration::ZERO, waiter.evicted()).await.is_ok();
        places.extend(is_evicted.then_some(place));
    }
    places
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_takes_the_place_of_the_oldest_that_has_not_signed_in() {
    let list = WaitingList::default();
    let mut first = queue(&list, 1, 64);
    first[0].1.sign_in();
    first.pop();
    let _later = queue(&list, 1, 3);
    assert_eq!(evicted(&first).await, [1, 2]);
}

#[tokio::test(start_paused = true)]
async fn a_flood_drops_its_own_connections() {
    let list = WaitingList::default();
    let (guest, flood, more) = (queue(&list, 1, 1), queue(&list, 2, 64), queue(&list, 3, 999));
    assert_eq!((evicted(&guest).await, evicted(&flood).await), (vec![], vec![0]));
    assert_eq!(more.len() - evicted(&more).await.len(), 64);
}

#[test]
fn those_who_have_signed_in_keep_their_places() {
    let list = WaitingList::default();
    let (first, second) = (queue(&list, 1, 64), queue(&list, 2, 64));
    first.iter().chain(&second).for_each(|(_, waiter)| waiter.sign_in());
    assert_eq!([1, 3].map(|host| queue(&list, host, 1).len()), [0, 0]);
    drop(first);
    assert_eq!([2, 3].map(|host| queue(&list, host, 1).len()), [0, 1]);
}
