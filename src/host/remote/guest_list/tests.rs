use std::time::Duration;

use super::super::admission::WayIn;
use super::Credential::{Host, Join, Personal};
use super::*;

fn sign_in(name: &str, credential: Credential, token: Option<Token>) -> SignIn {
    let address = [127, 0, 0, 1].into();
    SignIn { name: Name::new(name), credential, token, address, way_in: WayIn::Ssh }
}

fn admit(list: &GuestList, name: &str, credential: Credential) -> Result<Admitted, Refusal> {
    list.admit(&sign_in(name, credential, None))
}

/// A guest who joins and departs.
fn visit(list: &GuestList, name: &str) -> Result<Admitted, Refusal> {
    admit(list, name, Join).inspect(|guest| list.depart(guest.seat))
}

fn code_of(guest: &Admitted) -> Credential {
    Personal(guest.identity.personal_code.clone().unwrap())
}

#[test]
fn only_a_guests_own_code_opens_their_seat_whether_they_are_here_or_gone() {
    let list = GuestList::default();
    let (ada, bob) = (admit(&list, "Ada", Join).unwrap(), visit(&list, "Bob").unwrap());
    for (name, credential) in [("ADA", Join), ("bob", Join), ("Bob", code_of(&ada))] {
        assert_eq!(admit(&list, name, credential), Err(Refusal::Taken));
    }
    assert_eq!(admit(&list, "ADA", code_of(&ada)), Ok(ada));
    assert_eq!(admit(&list, "bob", code_of(&bob)), Ok(bob));
}

#[test]
fn a_retry_with_the_same_token_gets_the_seat_and_an_overtaken_one_does_not() {
    let list = GuestList::default();
    let start = Instant::now();
    let attempt = |letter: &str, seconds| {
        let token = Token::new(letter.repeat(28), start + Duration::from_secs(seconds));
        list.admit(&sign_in("Ada", Join, token))
    };
    let ada = attempt("a", 0).unwrap();
    assert_eq!(attempt("a", 2), Ok(ada));
    assert_eq!(attempt("a", 1), Err(Refusal::Overtaken));
    assert_eq!(attempt("b", 3), Err(Refusal::Taken));
}

#[test]
fn the_seats_run_out_but_a_guest_who_is_away_keeps_theirs() {
    let list = GuestList::default();
    let seated = Vec::from_iter((0..99).flat_map(|n| admit(&list, &format!("ada{n}"), Join)));
    assert_eq!((seated.len(), visit(&list, "Late")), (64, Err(Refusal::Full)));
    assert!(admit(&list, "ada0", code_of(&seated[0])).is_ok());
    assert_eq!((0..9).flat_map(|_| admit(&list, "Ada", Host)).count(), limits::HOSTS);
}

#[test]
fn names_that_are_cut_alike_each_keep_their_own() {
    let list = GuestList::default();
    let asked = ["Alexandra-Smith", "Alexandra-Smythe", "Alexandra-Sm"];
    let guests = asked.map(|asked| visit(&list, asked).unwrap());
    let names = guests.each_ref().map(|guest| guest.identity.name.as_str());
    assert_eq!(names, ["Alexandra-Sm", "Alexandra-S2", "Alexandra-S3"]);
    assert_eq!(admit(&list, "alexandra-s2", code_of(&guests[1])).as_ref(), Ok(&guests[1]));
}

#[test]
fn a_released_name_gives_the_same_seat_and_a_freed_one_a_new_seat() {
    let list = GuestList::default();
    let [ada, bob, cy] = ["Ada", "Bob", "Cy"].map(|name| visit(&list, name).unwrap());
    list.apply(&AdmissionChange::Release("ADA".into()));
    assert!(!list.confirm(&ada));
    assert_eq!(admit(&list, "Ada", code_of(&ada)), Err(Refusal::Taken));
    assert_eq!(visit(&list, "Ada").unwrap().seat, ada.seat);

    for guest in [&bob, &cy] {
        list.apply(&AdmissionChange::Free(guest.seat));
    }
    assert_ne!(visit(&list, "Bob").unwrap().seat, bob.seat);
    assert_eq!(admit(&list, "Cy", code_of(&cy)), Ok(cy));
    assert_eq!(visit(&list, "Cy"), Err(Refusal::Taken));
}

#[test]
fn a_lock_keeps_out_newcomers_and_a_ban_one_name() {
    let list = GuestList::default();
    let [ada, _, rude] = ["Ada", "Bob", "Rude"].map(|name| visit(&list, name).unwrap());
    list.apply(&AdmissionChange::Ban("Rude".into()));
    assert_eq!(visit(&list, "rude"), Err(Refusal::Banned));
    assert!(admit(&list, "Rude", code_of(&rude)).is_err());

    list.apply(&AdmissionChange::Locked(true));
    list.apply(&AdmissionChange::Release("Bob".into()));
    assert_eq!(visit(&list, "Cy"), Err(Refusal::Locked));
    for (name, credential) in [("Ada", code_of(&ada)), ("Bob", Join), ("host", Host)] {
        assert_eq!(admit(&list, name, credential).unwrap().identity.name, name);
    }
    list.apply(&AdmissionChange::Locked(false));
    assert!(visit(&list, "Cy").is_ok());
}

#[tokio::test(start_paused = true)]
async fn newcomers_are_refused_before_a_guest_is_forgotten() {
    let list = GuestList::default();
    let ada = visit(&list, "Ada").unwrap();
    let flood = Vec::from_iter((0..1100).map(|n| visit(&list, &format!("x{n}")).err()));
    assert_eq!(flood.iter().flatten().count(), 1101 - limits::KNOWN_GUESTS);
    assert_eq!(flood[1099], Some(Refusal::TooManyNames));
    assert_eq!(visit(&list, "Ada"), Err(Refusal::Taken));
    assert_eq!(admit(&list, "Ada", code_of(&ada)), Ok(ada));

    tokio::time::advance(limits::NAME_KEPT_TIME).await;
    assert!(visit(&list, "Bob").is_ok() && visit(&list, "Ada").is_err());
}
