//! Starting the server, and telling the host how guests get in.

use std::io::{self, Write};
use std::net::SocketAddr;

use arcade::{Scene, Server};

use super::ServeArgs;
use crate::shell::app::App;
use crate::shell::error::CliError;

/// The host key's name in the data folder.
const HOST_KEY: &str = "ssh_host_ed25519_key";

/// Makes a game's scene and hosts it.
pub fn host<S: Scene>(
    game: &str,
    args: &ServeArgs,
    app: &App,
    first_scene: impl FnOnce() -> Result<S, CliError>,
) -> Result<(), CliError> {
    let scene = first_scene()?;
    let mut server = Server::bind(args.listen, app.folders.data.join(HOST_KEY))?;
    if let Some(code) = &args.code {
        server = server.with_code(code);
    }
    say(&welcome(game, server.address(), server.code(), &server.fingerprint()));
    Ok(server.run(scene, app.options(), say)?)
}

/// Prints a line. The game goes on if nobody reads it.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// The start-up message.
fn welcome(game: &str, address: SocketAddr, code: &str, fingerprint: &str) -> String {
    let (ip, port) = (address.ip(), address.port());
    let host = if ip.is_unspecified() { "HOST".into() } else { ip.to_string() };
    let reach = if ip.is_loopback() {
        format!("Only this machine can join. To open it to a network, add --listen 0.0.0.0:{port}")
    } else if ip.is_unspecified() {
        "Anyone who has the code can join. HOST is this machine's name or address.".into()
    } else {
        "Anyone who can reach this address and has the code can join.".into()
    };
    format!(
        "Hosting {game} on {address}\n\n  \
         Join with:    ssh -p {port} NAME@{host}\n  \
         Join code:    {code}\n  \
         Fingerprint:  {fingerprint}\n\n\
         Each guest picks a NAME, and gives the join code as the password.\n\
         {reach}\n\
         Ctrl-C stops the server.\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_welcome_says_who_can_join_and_how() {
        for (address, command, reach) in [
            ("127.0.0.1:2222", "ssh -p 2222 NAME@127.0.0.1\n", "add --listen 0.0.0.0:2222"),
            ("[::1]:7", "ssh -p 7 NAME@::1\n", "Only this machine"),
            ("0.0.0.0:7", "ssh -p 7 NAME@HOST\n", "HOST is this machine's"),
            ("192.0.2.1:7", "ssh -p 7 NAME@192.0.2.1\n", "Anyone who can reach"),
        ] {
            let text = welcome("snake", address.parse().unwrap(), "sesame", "SHA256:x");
            assert!(text.contains(command) && text.contains(reach), "{text}");
        }
    }
}
