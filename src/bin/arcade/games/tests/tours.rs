//! Ways from the launcher through all the screens.

use arcade::Key;

use super::player::Player;

/// The ticks of a countdown, and one more.
const COUNTDOWN: u32 = 91;

/// Every tour.
pub const TOURS: [fn(&mut Player); 12] = [
    launcher,
    settings_and_the_rest,
    snake_menus_and_a_round,
    snake_replay,
    snake_campaign,
    snake_daily,
    snake_match,
    simon,
    simon_challenge,
    trivia,
    trivia_overdrive,
    millionaire,
];

fn launcher(player: &mut Player) {
    while !player.game.shows("Back to the shell") {
        player.press(Key::Down);
    }
    player.type_text("?").expect("Everywhere").press(Key::Esc);
}

fn settings_and_the_rest(player: &mut Player) {
    player.choose("Settings").expect("Theme");
    player.choose("Name").expect("Type").press(Key::Esc);
    player.choose("Snake keys").expect("Reset").press(Key::Enter).expect("Press");
    player.type_text("q").expect("cannot").press(Key::Esc).press(Key::Esc);
    player.choose("Hall of fame").expect("scores").press(Key::Esc);
    player.choose("Host a party").expect("party");
}

fn snake_menus_and_a_round(player: &mut Player) {
    player.choose("Snake").expect("Loading").skip().expect("Campaign");
    player.choose("Maps").expect("level").press(Key::Down).press(Key::Up).press(Key::Esc);
    player.choose("Play").expect("mode").choose("Players and bots").expect("players");
    player.choose("2 players").expect("bots").choose("2 bots").expect("Speed");
    player.type_text("i").press(Key::Enter).expect("ready").wait(140);
    player.type_text("p").expect("Paused").choose("Help").expect("Items");
    player.press(Key::Esc).press(Key::Esc).wait(COUNTDOWN);
    player.type_text("w").wait(110).press(Key::Tab).wait(30).type_text("q");
}

fn snake_replay(player: &mut Player) {
    player.choose("Snake").skip().choose("Play").choose("Single player").choose("Easy");
    player.wait(COUNTDOWN).type_text("w").wait(130).expect("again");
    player.type_text("r").wait(20).type_text("p").expect("Paused");
    player.type_text("9").type_text("......").expect("over").press(Key::Esc).press(Key::Esc);
    player.choose("Replays").expect("last").press(Key::Enter).press(Key::Esc).expect("Campaign");
}

fn snake_campaign(player: &mut Player) {
    player.choose("Snake").skip().choose("Campaign").expect("cleared");
    player.press(Key::Tab).expect("two").press(Key::Enter).choose("Start");
    player.wait(COUNTDOWN).expect("Apples").wait(330).expect("left");
    player.press(Key::Esc).press(Key::Tab).press(Key::Enter).choose("Start").wait(COUNTDOWN);
    crate::games::snake::hand_to_bot(&mut player.game);
    while !player.game.shows("Within par") {
        player.game.resize(40, 16).tick(20);
    }
    player.wait(50).skip().expect("Stage cleared").press(Key::Esc).expect("stars");
    player.type_text("q").choose("Hall of fame").expect("Stars Moves").expect("1. First bite");
}

fn snake_daily(player: &mut Player) {
    player.choose("Snake").skip().select("Daily").expect("same for all").press(Key::Enter);
    player.expect("Daily 2");
}

fn snake_match(player: &mut Player) {
    player.choose("Snake").skip().choose("Play").choose("Multiplayer").choose("Match");
    player.expect("first to 2").choose("Easy").wait(COUNTDOWN).type_text("w").wait(110);
    player.expect("1 of 2").press(Key::Enter).wait(COUNTDOWN).type_text("w").wait(110);
    player.expect("wins the match").skip().expect("Final standing");
}

fn simon(player: &mut Player) {
    player.choose("Simon Says").wait(30).expect("raises").press(Key::Esc).expect("Choose");
    player.type_text("3\n9\n").type_text("dance\n").expect("Press Enter").press(Key::Ctrl('u'));
    player.type_text("Simon says a very long move that does not fit in a narrow window\n");
    player.type_text("x\n").press(Key::Enter).type_text("q").expect("typed").press(Key::Esc);
    player.type_text("4\n").expect("shrugs").type_text("p").press(Key::Esc).wait(110);
    player.type_text("4\n").expect("routine").press(Key::Enter).wait(30).press(Key::Esc);
    player.type_text("2\n").type_text("disco\n").expect("more");
}

fn simon_challenge(player: &mut Player) {
    player.choose("Simon Says").press(Key::Tab).expect("Now").press(Key::Enter);
    player.wait(140).expect("Score").wait(1500).expect("over").press(Key::Esc);
}

fn trivia(player: &mut Player) {
    player.choose("Trivia").wait(30).skip().expect("Overdrive");
    player.choose("Licence").expect("Permission").press(Key::Esc);
    player.choose("Play").expect("topic").type_text("jjj").press(Key::Enter).expect("Trivia");
    player.wait(60).expect("answer").answer().expect("next").skip().wait(21);
    player.type_text("q").expect("scored").press(Key::Esc);
}

fn trivia_overdrive(player: &mut Player) {
    player.choose("Trivia").skip().choose("Overdrive").type_text("jj\n").wait(60).expect("Points");
    player.answer().type_text("p").press(Key::Esc).wait(5).expect("ready");
    player.wait(3700).expect("Time").press(Key::Enter).expect("again");
}

fn millionaire(player: &mut Player) {
    player.choose("Millionaire").wait(60).expect("select");
    player.type_text("1").type_text("2").wait(20).wait(200).expect("back to");
    player.type_text("3").wait(70).expect("%").skip().expect("Friend:");
    player.type_text("w").expect("Take").press(Key::Enter);
    player.wait(120).expect("again").type_text("q");
    player.choose("Hall of fame").expect("Millionaire");
}
