//! Keeps the served copy of a game's `assets/` up to date without a rebuild, and lists what changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::error::Result;
use crate::files;

/// The list of saved files that `saved.js` reads: one path a line, oldest first.
pub(crate) const SAVED_LIST: &str = "glowkiln-saved.txt";
/// Polling also works in containers and on shared folders.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Each file's time and length, in the game's folder and on the server, by its path.
type Stamps = BTreeMap<String, [Option<(SystemTime, u64)>; 2]>;

/// Makes some of a game's assets from other files, while the game is served.
pub trait AssetMaker: Send {
    /// The folder that it reads. A change there rebuilds nothing.
    fn sources(&self) -> &Path;

    /// Brings its assets up to date. This is called before the first build, and then several times a second.
    fn make(&mut self);

    /// Whether a running game can do without this change to the file at `path`.
    fn is_harmless(&self, path: &str, before: &[u8], after: &[u8]) -> bool;
}

pub(crate) struct Mirror {
    /// The game's folder, and the served one.
    folders: [PathBuf; 2],
    /// trunk copies the list from here at each rebuild.
    stage: PathBuf,
    list: String,
    last_seen: Stamps,
    handled: Stamps,
}

impl Mirror {
    pub fn new(game: &Path, served: PathBuf, stage: &Path) -> Self {
        let (list, last_seen, handled) = Default::default();
        Self { folders: [game.into(), served], stage: stage.into(), list, last_seen, handled }
    }

    /// Copies what differs, once it has been still since the last call: an editor or trunk may be writing.
    pub fn update(&mut self, maker: Option<&dyn AssetMaker>) -> Result<()> {
        let now = self.stamps();
        let [game, served] = &self.folders;
        if std::mem::replace(&mut self.last_seen, now.clone()) != now || !served.join("index.html").is_file()
        {
            return Ok(());
        }
        let (before, listed) = (std::mem::replace(&mut self.handled, now), self.list.len());
        for (path, _) in self.handled.iter().filter(|(path, stamps)| before.get(*path) != Some(stamps)) {
            let (bytes, copy) = (std::fs::read(game.join(path)).ok(), served.join(path));
            let old = std::fs::read(&copy).ok();
            match &bytes {
                _ if bytes == old => continue,
                Some(bytes) => self.replace(&copy, bytes)?,
                None => fs_err::remove_file(copy)?,
            }
            let change = maker.zip(old.zip(bytes));
            if !change.is_some_and(|(maker, (old, new))| maker.is_harmless(path, &old, &new)) {
                self.list += &format!("{path}\n");
            }
        }
        if self.list.len() > listed {
            for folder in [&self.stage, served] {
                self.replace(&folder.join(SAVED_LIST), self.list.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Writes `file` so that no request sees half of it.
    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let draft = self.stage.join("draft");
        fs_err::write(&draft, bytes)?;
        fs_err::create_dir_all(file.parent().unwrap_or(file))?;
        Ok(fs_err::rename(draft, file)?)
    }

    fn stamps(&self) -> Stamps {
        let mut stamps = Stamps::new();
        for (side, folder) in self.folders.iter().enumerate() {
            for (name, file) in files::published_files(&folder.join("assets")).flatten() {
                let stamp = file.metadata().and_then(|facts| Ok((facts.modified()?, facts.len())));
                stamps.entry(format!("assets/{name}")).or_default()[side] = stamp.ok();
            }
        }
        stamps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_changes_are_served_and_listed() -> Result<()> {
        let root = tempfile::tempdir()?;
        let [game, served] = ["game", "served"].map(|name| root.path().join(name));
        let mut mirror = Mirror::new(&game, served.clone(), root.path());
        for file in ["game/assets/a.png", "served/assets/a.png", "game/assets/.swap", "served/index.html"] {
            mirror.replace(&root.path().join(file), b"old")?;
        }
        let mut settled = || -> Result<String> {
            (0..4).try_for_each(|_| mirror.update(None))?;
            Ok(std::fs::read_to_string(served.join(SAVED_LIST)).unwrap_or_default())
        };
        assert_eq!(settled()?, "");
        fs_err::write(game.join("assets/a.png"), "newer")?;
        assert_eq!(settled()?, "assets/a.png\n");
        // A rebuild that began before the save puts the old file back.
        fs_err::write(served.join("assets/a.png"), "old")?;
        assert_eq!(
            (settled()?.lines().count(), fs_err::read(served.join("assets/a.png"))?),
            (2, b"newer".into())
        );
        fs_err::remove_file(game.join("assets/a.png"))?;
        assert_eq!((settled()?.lines().count(), served.join("assets/a.png").exists()), (3, false));
        Ok(())
    }
}
