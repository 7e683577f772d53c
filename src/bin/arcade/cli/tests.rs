use super::*;

#[test]
fn every_command_has_examples_and_they_all_parse() {
    let cli = definition();
    let nested = cli.get_subcommands().flat_map(clap::Command::get_subcommands);
    for command in cli.get_subcommands().chain(nested).chain([&cli]) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  arcade")).collect();
        assert!(!examples.is_empty(), "{} has no example", command.get_name());
        for example in examples {
            let words = example.split_whitespace().take_while(|&word| word != ">");
            assert!(definition().try_get_matches_from(words).is_ok(), "{example}");
        }
    }
}

#[test]
fn only_commands_that_play_list_the_flags_for_games() {
    let help = |name| definition().try_get_matches_from(["arcade", name, "--help"]).unwrap_err();
    for name in PLAY_NOTHING {
        assert!(!help(name).to_string().contains("--mute"), "{name}");
    }
    assert!(help("replay").to_string().contains("--mute"));
    assert!(definition().try_get_matches_from(["arcade", "--ascii", "scores", "--mute"]).is_ok());
}
