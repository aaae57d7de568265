//! The zip file that itch.io takes.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use glowkiln_build::published_files;
use zip::write::SimpleFileOptions;

/// itch.io refuses a game with more files than this, unless asked for more.
const ITCH_FILES: usize = 1000;

/// Packs the files in `site`, with its `index.html` at the top. The same files give the same bytes.
pub fn zip_for_itch(site: &Path, zip: &Path) -> Result<()> {
    let (mut writer, mut count) = (zip::ZipWriter::new(Cursor::new(Vec::new())), 0);
    for entry in published_files(site) {
        let (name, file) = entry?;
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(&fs_err::read(file)?)?;
        count += 1;
    }
    if count > ITCH_FILES {
        eprintln!("The game has {count} files, and itch.io takes {ITCH_FILES}: pack pictures into sheets.");
    }
    Ok(fs_err::write(zip, writer.finish()?.into_inner())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hidden_files_stay_out_of_the_zip() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (site, zip) = (folder.path().join("dist"), folder.path().join("game.zip"));
        for name in [".git/config", "assets/.DS_Store", "assets/big bat.png", "index.html"] {
            fs_err::create_dir_all(site.join(name).with_file_name(""))?;
            fs_err::write(site.join(name), name)?;
        }
        zip_for_itch(&site, &zip)?;
        let mut archive = zip::ZipArchive::new(Cursor::new(fs_err::read(zip)?))?;
        assert_eq!(archive.len(), 2);
        assert_eq!(std::io::read_to_string(archive.by_name("assets/big bat.png")?)?, "assets/big bat.png");
        Ok(())
    }
}
