//! The key by which guests know the host.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, HashAlg, PrivateKey};

/// Read and write for the owner alone.
const PRIVATE: u32 = 0o600;
/// More bytes than any key has.
const MAX_KEY_BYTES: u64 = 1 << 16;

/// A server's private key.
pub struct HostKey(pub(super) PrivateKey);

impl HostKey {
    /// Reads a key in OpenSSH's format, making one first if there is no file. A file is never replaced.
    pub fn read_or_make(path: &Path) -> io::Result<Self> {
        if !path.try_exists()? {
            make(path)?;
        }
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        (&file).take(MAX_KEY_BYTES).read_to_end(&mut bytes)?;
        let key = PrivateKey::from_openssh(bytes)
            .ok()
            .filter(|key| key.algorithm().is_ed25519() && !key.is_encrypted());
        let key = key.ok_or_else(|| {
            io::Error::other(
                "is not an Ed25519 key without a passphrase; move it away to get a new one",
            )
        })?;
        if file.metadata()?.permissions().mode() & 0o077 != 0 {
            file.set_permissions(Permissions::from_mode(PRIVATE))?;
        }
        Ok(Self(key))
    }

    /// The key's fingerprint, as ssh shows it.
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}

/// Writes a new key, which appears whole or not at all.
fn make(path: &Path) -> io::Result<()> {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).map_err(io::Error::other)?;
    let text = key.to_openssh(LineEnding::LF).map_err(io::Error::other)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = path.with_extension(format!("{:x}.tmp", rand::random::<u64>()));
    let mut file = File::options().write(true).create_new(true).mode(PRIVATE).open(&draft)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    // Unlike a rename, a link fails if another server has just made its own key.
    let placed = written.and_then(|()| match fs::hard_link(&draft, path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => fs::rename(&draft, path),
        _ => Ok(()),
    });
    let _ = fs::remove_file(draft);
    placed
}
