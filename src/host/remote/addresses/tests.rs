use super::*;

#[test]
fn the_rooms_network_comes_first() {
    let ip = |text: &str| text.parse::<IpAddr>().unwrap();
    let interfaces = [
        ("127.0.0.1", "lo"),
        ("192.0.2.254", "lo"),
        ("192.0.2.1", "docker0"),
        ("2001:db8::7", "en0"),
        ("192.0.2.7", "en0"),
    ];
    let interfaces = interfaces.map(|(address, name)| (ip(address), name.to_owned()));
    for (listener, count, expected) in [
        ("0.0.0.0", 5, &["192.0.2.7", "192.0.2.1"][..]),
        ("::", 5, &["192.0.2.7", "2001:db8::7", "192.0.2.1"]),
        ("0.0.0.0", 2, &["127.0.0.1"]),
    ] {
        let expected: Vec<_> = expected.iter().map(|text| ip(text)).collect();
        assert_eq!(ranked(ip(listener), interfaces[..count].into()), expected);
    }
    assert_eq!(reaching(ip("::1")), [ip("::1")]);
}
