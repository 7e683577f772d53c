//! The addresses at which guests can reach this machine.

use std::net::IpAddr;

/// Name prefixes of the interfaces of containers, virtual machines and tunnels. Guests in the room
/// are seldom on one.
const VIRTUAL: [&str; 12] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "virbr",
    "vm",
    "wg",
];

/// The addresses that lead to a listener, the likeliest first.
pub fn reaching(listener: IpAddr) -> Vec<IpAddr> {
    if !listener.is_unspecified() {
        return vec![listener];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|one| one.is_oper_up() && !one.is_link_local());
    ranked(listener, usable.map(|interface| (interface.ip(), interface.name)).collect())
}

/// Sorts the interfaces' addresses for a listener on all of them. Loopback is a last resort.
fn ranked(listener: IpAddr, mut interfaces: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    // Linux and macOS give a listener on `[::]` the IPv4 addresses too.
    interfaces.retain(|(ip, _)| ip.is_ipv4() || listener.is_ipv6());
    interfaces.retain(|(ip, name)| !ip.is_loopback() && !is_loopback_interface(name));
    interfaces.sort_by_key(|(ip, name)| {
        (VIRTUAL.iter().any(|start| name.starts_with(start)), ip.is_ipv6())
    });
    if interfaces.is_empty() {
        return vec![[127, 0, 0, 1].into()];
    }
    interfaces.into_iter().map(|(ip, _)| ip).collect()
}

/// True for `lo`, `lo0` and an alias such as `lo:1`. WSL puts an ordinary address on `lo`.
fn is_loopback_interface(name: &str) -> bool {
    name.strip_prefix("lo").is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

#[cfg(test)]
mod tests;
