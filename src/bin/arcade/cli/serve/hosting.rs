//! Starting the server, and telling the host how guests get in.

use std::io::{self, Write};
use std::net::SocketAddr;

use arcade::Server;

use super::{Ending, ServeArgs};
use crate::party::invitation::Invitation;
use crate::party::room::Room;
use crate::shell::app::App;
use crate::shell::error::CliError;

/// The host key's name in the data folder.
const HOST_KEY: &str = "ssh_host_ed25519_key";

/// Reads what the games need, starts listening, and hosts the room that `prepare` then makes.
pub fn host<F: FnOnce(Invitation) -> Room>(
    what: &str,
    args: &ServeArgs,
    app: &App,
    prepare: impl FnOnce() -> Result<F, CliError>,
) -> Result<Ending, CliError> {
    let make_room = prepare()?;
    app.print_config_trouble();
    let mut server = Server::bind(args.listen, app.folders.data.join(HOST_KEY))?;
    if let Some(code) = &args.code {
        server = server.with_code(code);
    }
    if let Some(code) = &args.host_code {
        server = server.with_host_code(code);
    }
    let listener = server.address();
    let invitation = Invitation {
        addresses: server.guest_addresses(),
        port: listener.port(),
        code: server.code().into(),
        fingerprint: server.fingerprint(),
        pages: Vec::new(),
        how_to_open: how_to_open(args, listener),
    };
    #[cfg(feature = "web")]
    let (mut server, invitation) = with_web(server, invitation, args)?;
    let mut heading = format!("Hosting {what} on {listener}");
    #[cfg(feature = "web")]
    if let Some(port) = server.web_port() {
        heading += &format!(", and for browsers on {}", SocketAddr::new(listener.ip(), port));
    }
    if args.present {
        server = server.with_local_host();
    } else {
        heading += &welcome(&invitation, args.host_code.is_some());
        say(&heading);
    }
    let room = make_room(invitation);
    let was_stopped = room.was_stopped.clone();
    server.run(room, &app.options, say)?;
    Ok(if was_stopped.get() { Ending::Stopped } else { Ending::Quit })
}

/// How to let other machines in, if only this one can join.
fn how_to_open(args: &ServeArgs, listener: SocketAddr) -> Option<String> {
    if !listener.ip().is_loopback() || args.web_url.is_some() {
        return None;
    }
    Some(match args.is_from_launcher {
        true => "To open it to your network, press q, host again and choose Yes.".into(),
        false => format!("To open it to a network, add --listen 0.0.0.0:{}", listener.port()),
    })
}

/// A server and its invitation with a page for browsers, if the arguments ask for one.
#[cfg(feature = "web")]
fn with_web(
    server: Server,
    invitation: Invitation,
    args: &ServeArgs,
) -> Result<(Server, Invitation), CliError> {
    use crate::party::invitation::WebInvitation;
    use crate::party::qr_code::QrCode;

    let Some(port) = args.web else { return Ok((server, invitation)) };
    let server = args.web_url.iter().fold(server.with_web(port)?, Server::with_web_url);
    let page = |address: arcade::WebAddress| WebInvitation {
        url: address.url().into(),
        qr_code: address.qr_code().cloned().map(QrCode),
    };
    let pages = server.web_addresses().into_iter().map(page).collect();
    Ok((server, Invitation { pages, ..invitation }))
}

/// Prints a line. The game goes on if nobody reads it.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// The start-up message, from the end of its heading.
fn welcome(invitation: &Invitation, has_host: bool) -> String {
    let Invitation { code, fingerprint, .. } = invitation;
    let command = invitation.command();
    let reach = match &invitation.how_to_open {
        Some(how) => format!("Only this machine can join. {how}"),
        None => "Anyone who can reach this address and has the code can join.".into(),
    };
    let notes = [
        Some("Over ssh, each guest picks a NAME, and gives the join code as the password.".into()),
        has_host.then(|| "The host joins over ssh, with the host code.".into()),
        Some(reach),
        invitation.alternatives(),
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten()).join("\n");
    let web = invitation.web().map(|web| format!("In a browser: {}\n  ", web.url));
    let web = web.unwrap_or_default();
    format!(
        "\n\n  \
         {web}\
         Join with:    {command}\n  \
         Join code:    {code}\n  \
         Fingerprint:  {fingerprint}\n\n\
         {notes}\n\
         Ctrl-C stops the server.\n"
    )
}

#[cfg(test)]
mod tests;
