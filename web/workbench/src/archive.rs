//! "Bake all": a zip of what `glowkiln bake` would write.

use std::io::{Cursor, Write};

use glowkiln_vfx::{Claims, Effect, Entry, Manifest};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Session;

const IN_MEMORY: &str = "a zip with distinct names is written into memory";

/// A zip that is baked one effect at a time, so that the page can show progress.
pub struct Archive {
    waiting: Vec<Effect>,
    entries: Vec<Entry>,
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl Archive {
    /// Starts on every effect in the session, or says which two collide.
    pub fn new(session: &Session) -> Result<Self, String> {
        let waiting: Vec<Effect> = session.effects().map(|(_, effect)| effect.clone()).collect();
        let mut claims = Claims::default();
        for definition in waiting.iter().map(Effect::definition) {
            let name = format!("“{}”", definition.name);
            let claimed = claims.claim(definition, definition.to_json().as_bytes(), &name);
            claimed.map_err(|mistake| format!("{name}: {}; {}.", mistake.problem, mistake.suggestion))?;
        }
        Ok(Self { waiting, entries: Vec::new(), zip: ZipWriter::new(Cursor::default()) })
    }

    /// How many effects are baked, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.entries.len(), self.entries.len() + self.waiting.len())
    }

    /// Bakes one more effect, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(effect) = self.waiting.pop() else { return false };
        let baked = effect.bake();
        self.add(&baked.manifest_entry.atlas_path, &baked.png_bytes);
        self.entries.push(baked.manifest_entry);
        true
    }

    /// The zip of the effects baked so far, and their manifest.
    pub fn finish(mut self) -> Vec<u8> {
        let manifest = Manifest::new(std::mem::take(&mut self.entries));
        self.add(Manifest::FILE, manifest.to_json().as_bytes());
        self.zip.finish().expect(IN_MEMORY).into_inner()
    }

    fn add(&mut self, path: &str, bytes: &[u8]) {
        self.zip.start_file(path, SimpleFileOptions::default()).expect(IN_MEMORY);
        self.zip.write_all(bytes).expect(IN_MEMORY);
    }
}
