//! Publishes the built-in font's licence with a game that holds the font.

use std::path::Path;

use anyhow::Result;
use glowkiln_paint::Typeface;

const FILE: &str = "Lexend-OFL.txt";
/// Part of the font's own table of names, which is UTF-16.
const MARK: &str = "The Lexend Project Authors";

/// Writes the licence into `site` if a wasm file there holds the font.
pub fn add_to(site: &Path) -> Result<()> {
    let mark: Vec<u8> = MARK.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for entry in fs_err::read_dir(site)? {
        let file = entry?.path();
        if file.extension().is_some_and(|ending| ending == "wasm")
            && fs_err::read(file)?.windows(mark.len()).any(|bytes| bytes == mark)
        {
            return Ok(fs_err::write(site.join(FILE), Typeface::SANS_LICENSE)?);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_game_that_holds_the_font_gets_its_licence() -> Result<()> {
        let font = fs_err::read("../glowkiln-paint/fonts/lexend-semibold-latin1.ttf")?;
        for (data, expected) in [(&font[..], true), (b"no font", false)] {
            let site = tempfile::tempdir()?;
            fs_err::write(site.path().join("game_bg.wasm"), [b"\0asm", data].concat())?;
            add_to(site.path())?;
            let written = fs_err::read_to_string(site.path().join(FILE));
            assert_eq!(written.is_ok_and(|text| text.contains("SIL OPEN FONT LICENSE")), expected);
        }
        Ok(())
    }
}
