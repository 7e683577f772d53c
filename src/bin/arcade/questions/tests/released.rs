//! Files that a release read rightly, and that look like something else.

use super::{answers, bank};

#[test]
fn they_read_as_they_did() {
    for (text, expected) in [
        (
            "Quelle heure|What time is it?|Good morning|Bye|Thanks|0",
            &["Quelle heure=What time is it?"][..],
        ),
        (
            "Merci|What time is it?|Hello|Bye|Thanks|3\nÇa va|How are you?|Hello|Bye|Thanks|0",
            &["Merci=Thanks", "Ça va=How are you?"],
        ),
        (r#"[{"question":"Half of 3?","options":[1.50,2.50],"answer":1.5}]"#, &["Half of 3?=1.50"]),
        (
            "Who flies?,Eel,Bat,Newt,B\nWho swims?,Eel,Bat,Wren,A\nWho hops?,Eel,Bat,Toad,E\nWho sings?,Eel,Bat,Wren,C",
            &["Who flies?=Bat", "Who swims?=Eel", "Who sings?=Wren"],
        ),
        (
            "1. Ça va ?\n- [x] How are you?\n- [ ] Thanks\n\n2. What is merci?\n- [ ] How are you?\n- [x] Thanks",
            &["Ça va ?=How are you?", "What is merci?=Thanks"],
        ),
        ("Question,A,B,C,Answer\nAbove G?,A flat,B sharp,C natural,A", &["Above G?=A flat"]),
        ("Who flies?\nA) Eel\nB) **Bat**\nANSWER: B", &["Who flies?=Bat"]),
        (
            "2001: A Space Odyssey is by\nA. Kubrick\nB. Lucas\nANSWER: A",
            &["2001: A Space Odyssey is by=Kubrick"],
        ),
        (
            "11: Who?\nA. Eel\nB. Bat\nANSWER: A\n12: Why?\nA. So\nB. No\nANSWER: B",
            &["Who?=Eel", "Why?=No"],
        ),
    ] {
        assert_eq!(answers(&bank(text)), expected, "{text}");
    }
}
