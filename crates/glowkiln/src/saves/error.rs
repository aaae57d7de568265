//! Why a save was not read or written.

/// Trouble with a save. The game goes on, and nothing that was stored is lost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the save \"{name}\" {cause}")]
pub struct SaveError {
    /// Its [`Save::NAME`](crate::Save::NAME).
    pub name: String,
    /// What went wrong.
    pub cause: SaveCause,
}

/// What went wrong with a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveCause {
    /// The browser allows this page no storage.
    #[error("will not be kept, because the browser blocks storage")]
    Blocked,
    /// There is no room. Writing is tried again until there is.
    #[error("was not written, because storage is full")]
    Full,
    /// It is damaged, or its migration failed, for this reason. The game starts from the default, and
    /// saves beside it.
    #[error("could not be read, and was left as it is: {0}")]
    Unreadable(String),
    /// A later release wrote it. The game starts from the default, and saves beside it.
    #[error("is from a later release of the game, and was left as it is")]
    Newer,
    /// The value could not be read back, for this reason, so the last good one stays.
    #[error("was not written, because it could not be read back (is a number NaN or infinite?): {0}")]
    Unwritable(String),
    /// Another type has the same name, and only the first to be used is stored.
    #[error("will not be kept, because another type has the same NAME")]
    NameTaken,
}

impl SaveError {
    pub(super) fn new(name: &str, cause: SaveCause) -> Self {
        Self { name: name.into(), cause }
    }

    /// For replays: a letter, the name, a NUL and the reason.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (letter, reason) = match &self.cause {
            SaveCause::Blocked => ("b", ""),
            SaveCause::Full => ("f", ""),
            SaveCause::Unreadable(reason) => ("r", &reason[..]),
            SaveCause::Newer => ("n", ""),
            SaveCause::Unwritable(reason) => ("w", &reason[..]),
            SaveCause::NameTaken => ("t", ""),
        };
        [letter, &self.name, "\0", reason].concat().into_bytes()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (letter, rest) = bytes.split_first()?;
        let (name, reason) = str::from_utf8(rest).ok()?.split_once('\0')?;
        let cause = match letter {
            b'b' => SaveCause::Blocked,
            b'f' => SaveCause::Full,
            b'r' => SaveCause::Unreadable(reason.into()),
            b'n' => SaveCause::Newer,
            b'w' => SaveCause::Unwritable(reason.into()),
            b't' => SaveCause::NameTaken,
            _ => return None,
        };
        Some(Self::new(name, cause))
    }
}
