//! The zip file that itch.io takes.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;

/// itch.io refuses a game with more files than this, unless asked for more.
const ITCH_FILES: usize = 1000;

/// Packs the files in `site`, with its `index.html` at the top. The same files give the same bytes.
pub fn zip_for_itch(site: &Path, zip: &Path) -> Result<()> {
    let (mut writer, mut count) = (zip::ZipWriter::new(Cursor::new(Vec::new())), 0);
    for entry in walkdir::WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            writer.start_file_from_path(entry.path().strip_prefix(site)?, SimpleFileOptions::default())?;
            writer.write_all(&fs_err::read(entry.path())?)?;
            count += 1;
        }
    }
    if count > ITCH_FILES {
        eprintln!("The game has {count} files, and itch.io takes {ITCH_FILES}: pack pictures into sheets.");
    }
    Ok(fs_err::write(zip, writer.finish()?.into_inner())?)
}
