use super::*;

#[test]
fn takes_commands_as_people_type_them() {
    for (line, says, description) in [
        ("Simon says dance", true, "dance"),
        ("  SIMON \t SAYS  Right  Hand\u{a0}Up ! ", true, "right hand up"),
        ("simon says, dance.", true, "dance"),
        ("Simon says:dance!!", true, "dance"),
        ("Simon says, “Dance!”", true, "dance"),
        ("Simon says dance # his favourite", true, "dance"),
        ("Simon says be #1", true, "be #1"),
        ("Simon says say \"hi\"", true, "say \"hi\""),
        ("Simon says \x1b[2Jhop", true, "?[2jhop"),
        ("Simon didn't say dance", false, "dance"),
        ("Simon didn’t say: dance", false, "dance"),
        ("simon DIDNT say dance", false, "dance"),
        ("Simon did  not say Écoute", false, "écoute"),
    ] {
        let command = parse_line(line).unwrap().unwrap();
        assert_eq!((command.says, &*command.description), (says, description), "{line}");
    }
}

#[test]
fn names_the_mistake() {
    for (line, mistake) in [
        ("dance", Mistake::NoPrefix),
        ("Simon", Mistake::NoPrefix),
        ("Simoné says dance", Mistake::NoPrefix),
        ("Simon said dance", Mistake::NoPrefix),
        ("Simon did say dance", Mistake::NoPrefix),
        ("Simon didn't says dance", Mistake::NoPrefix),
        ("Simon says", Mistake::NoMove),
        ("Simon didn't say: !", Mistake::NoMove),
        ("Simon says # nothing", Mistake::NoMove),
    ] {
        assert_eq!(parse_line(line).unwrap().unwrap_err(), mistake, "{line}");
    }
}

#[test]
fn a_bad_line_costs_only_itself() {
    let script = Script::parse("#1\n\nSimon says dance\nhop\n  # end\nSimon says hop\n");
    assert_eq!((script.commands.len(), &*script.mistakes), (2, &[(4, Mistake::NoPrefix)][..]));
}
