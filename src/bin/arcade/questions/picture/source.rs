//! Where a picture is, and getting its bytes from there.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::storage::text;

/// The largest picture file.
const MAX_BYTES: u64 = 32 << 20;

/// The name of a picture that has no file of its own.
const EMBEDDED_NAME: &str = "(embedded)";

/// Where a question file says that a picture is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PictureSource {
    /// At a path from the question file's folder.
    Named(String),
    Embedded(Arc<[u8]>),
    /// Nowhere that can be read. The text completes "the picture".
    Unusable(&'static str),
}

impl PictureSource {
    /// The picture at a path, or in a `data:` address.
    pub fn at(address: &str) -> Self {
        let address = address.trim();
        match address.strip_prefix("data:").and_then(|rest| rest.split_once("base64,")) {
            Some((_, data)) => Self::from_base64(data),
            None if address == EMBEDDED_NAME => {
                Self::Unusable("was embedded in another file: save it, and give its name here")
            }
            None => Self::Named(address.into()),
        }
    }

    /// The picture in some base64, which may be broken into lines.
    pub fn from_base64(text: &str) -> Self {
        let digits = text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=');
        match STANDARD_NO_PAD.decode(Vec::from_iter(digits)) {
            Ok(bytes) => Self::Embedded(bytes.into()),
            Err(_) => Self::Unusable("is not valid base64"),
        }
    }

    /// What `arcade check` calls the picture.
    pub(super) fn name(&self) -> &str {
        if let Self::Named(name) = self { name } else { EMBEDDED_NAME }
    }

    /// The picture's file, or what is wrong with it. `folder` is the question file's.
    pub(super) fn bytes(&self, folder: Option<&Path>) -> Result<Cow<'_, [u8]>, String> {
        match self {
            Self::Named(name) => read_inside(folder, name).map(Cow::Owned),
            Self::Embedded(bytes) => {
                text::check_size(bytes, MAX_BYTES).map_err(|error| error.cause)?;
                Ok(Cow::Borrowed(bytes))
            }
            Self::Unusable(cause) => Err((*cause).into()),
        }
    }
}

/// Reads a file, unless its path or a link on the way leads out of a folder.
fn read_inside(folder: Option<&Path>, name: &str) -> Result<Vec<u8>, String> {
    if name.contains("://") {
        return Err("is not fetched: save it beside the question file, and give its name".into());
    }
    let folder = folder.ok_or("cannot be found, since the questions are in no folder")?;
    let path = folder.join(name.replace('\\', "/")).canonicalize();
    let path = path.map_err(|_| "is not found in the question file's folder")?;
    if !path.starts_with(folder) {
        return Err("is outside the question file's folder: move it there".into());
    }
    if !path.is_file() {
        return Err("is not a file".into());
    }
    text::read_bytes(&path, MAX_BYTES).map_err(|error| error.reason.cause)
}
