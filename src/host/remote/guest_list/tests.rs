use super::Credential::{Host, Join, Personal};
use super::*;

/// The name that a code gives, to someone who then leaves.
fn visit(list: &GuestList, asked: &str, credential: &Credential) -> Result<String, Refusal> {
    list.claim(asked, credential).map(|lease| lease.name.clone())
}

/// The personal code of a guest who joins and leaves.
fn register(list: &GuestList, asked: &str) -> Credential {
    Personal(list.claim(asked, &Join).unwrap().personal_code.clone().unwrap())
}

#[test]
fn a_name_is_one_guests_in_any_case_and_the_seats_run_out() {
    let list = GuestList::new(Rejoining::ByJoinCode);
    let lease = list.claim("Ada", &Join).unwrap();
    assert_eq!(lease.personal_code, None);
    assert_eq!(visit(&list, "ADA", &Join), Err(Refusal::InUse("ADA".into())));
    drop(lease);
    assert_eq!(visit(&list, "ADA", &Join).unwrap(), "ADA");
    let seated: Vec<_> =
        (0..99).filter_map(|n| list.claim(&format!("ada{n}"), &Join).ok()).collect();
    assert_eq!((seated.len(), visit(&list, "Ada", &Join)), (64, Err(Refusal::Full)));
    let hosts: Vec<_> = (0..9).filter_map(|_| list.claim("Ada", &Host).ok()).collect();
    assert_eq!(hosts.len(), limits::HOSTS);
}

#[test]
fn names_that_are_cut_alike_each_keep_their_own() {
    let list = GuestList::new(Rejoining::ByJoinCode);
    let asked = ["Alexandra-Smith", "Alexandra-Smythe", "Alexandra-Sm"];
    let expected = ["Alexandra-Sm", "Alexandra-S2", "Alexandra-S3"];
    let leases = asked.map(|asked| list.claim(asked, &Join).unwrap());
    assert_eq!(leases.map(|lease| lease.name.clone()), expected);
    for place in [2, 1, 0] {
        assert_eq!(visit(&list, asked[place], &Join).unwrap(), expected[place]);
    }
    assert_eq!(visit(&list, "alexandra-s2", &Join).unwrap(), "alexandra-s2");
    assert_eq!(list.state().entries.len(), 3);
}

#[test]
fn a_personal_code_opens_its_own_name_until_that_is_released() {
    let list = GuestList::new(Rejoining::ByPersonalCode);
    let (code, _) = (register(&list, "Ada"), register(&list, "Bob"));
    let owned = |name: &str| Err(Refusal::Owned(name.into()));
    assert_eq!(visit(&list, "ada", &Join), owned("ada"));
    assert_eq!(visit(&list, "Cy", &code), owned("Cy"));
    let silent = list.claim("Ada", &code).unwrap();
    assert_eq!(visit(&list, "ada", &code).unwrap(), "ada");
    drop(silent);

    list.apply(&AdmissionChange::Release("ADA".into()));
    assert_eq!(visit(&list, "Ada", &code), owned("Ada"));
    assert_eq!(visit(&list, "Ada", &register(&list, "Ada")).unwrap(), "Ada");
}

#[test]
fn a_lock_keeps_out_newcomers_and_a_ban_one_name() {
    let list = GuestList::new(Rejoining::ByPersonalCode);
    let [ada, _, rude] = ["Ada", "Bob", "Rude"].map(|name| register(&list, name));
    list.apply(&AdmissionChange::Ban("Rude".into()));
    assert_eq!(visit(&list, "rude", &Join), Err(Refusal::Banned("rude".into())));
    assert!(visit(&list, "Rude", &rude).is_err());

    list.apply(&AdmissionChange::Locked(true));
    list.apply(&AdmissionChange::Release("Bob".into()));
    assert_eq!(visit(&list, "Cy", &Join), Err(Refusal::Locked));
    for (name, credential) in [("Ada", ada), ("Bob", Join), ("host", Host)] {
        assert_eq!(visit(&list, name, &credential).unwrap(), name);
    }
    list.apply(&AdmissionChange::Locked(false));
    assert_eq!(visit(&list, "Cy", &Join).unwrap(), "Cy");
}

#[test]
fn only_so_many_names_are_remembered() {
    let list = GuestList::new(Rejoining::ByPersonalCode);
    let _seated = list.claim("Ada", &Join).unwrap();
    (0..limits::REMEMBERED_NAMES).for_each(|n| _ = register(&list, &n.to_string()));
    let places = ["Ada", "0", "1"].map(|name| list.state().place_of(name));
    assert_eq!(places, [Some(0), None, Some(1)]);
}
