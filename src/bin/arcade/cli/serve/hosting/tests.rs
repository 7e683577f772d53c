use super::*;
use crate::party::tests::{invitation, parsed};

#[test]
fn the_welcome_says_who_can_join_and_how() {
    for (listener, address, command, reach) in [
        ("127.0.0.1:22", "127.0.0.1:22", "ssh -p 22 NAME@127.0.0.1\n", "add --listen 0.0.0.0:22"),
        ("[::1]:7", "[::1]:7", "ssh -p 7 NAME@::1\n", "Only this machine"),
        ("0.0.0.0:7", "192.0.2.1:7", "ssh -p 7 NAME@192.0.2.1\n", "also at 192.0.2.8"),
    ] {
        let listener = listener.parse().unwrap();
        let how_to_open = how_to_open(&parsed(&[]), listener);
        let address: SocketAddr = address.parse().unwrap();
        let mut invitation = Invitation { port: address.port(), how_to_open, ..invitation() };
        invitation.addresses[0] = address.ip();
        let text = welcome(&invitation, false);
        assert!(text.contains(command) && text.contains(reach), "{text}");
    }
}
