//! Turns the rows of letters in `art.txt` into sprites.

use glowkiln::prelude::*;

use crate::inks;

/// Each entry is a line with `# `, a name and the milliseconds for a frame, and then its frames side by side.
const SHEET: &str = include_str!("art.txt");

pub struct Art {
    pub palette: Palette,
    pub font: Font,
    pub idle: Animation,
    pub run: Animation,
    pub rise: Animation,
    pub fall: Animation,
    pub dig: Animation,
    pub cheer: Animation,
    pub lantern: Animation,
    pub shade: Animation,
    pub shade_rearing: Animation,
    pub firefly: Animation,
    pub star: Animation,
    pub bud: Animation,
    pub flower: Animation,
    pub logs: Animation,
    pub beacon: Animation,
    pub boat: Animation,
    pub gull: Animation,
}

impl Art {
    pub fn bake(boot: &mut Boot, font: Font) -> Result<Self> {
        let palette = inks::palette()?;
        let mut read = |name| animation(&mut boot.atlas, &palette, name);
        Ok(Self {
            font,
            idle: read("idle")?,
            run: read("run")?.event(0, "step").event(3, "step"),
            rise: read("rise")?,
            fall: read("fall")?,
            dig: read("dig")?,
            cheer: read("cheer")?,
            lantern: read("lantern")?,
            shade: read("shade")?,
            shade_rearing: read("shade-rearing")?,
            firefly: read("firefly")?,
            star: read("star")?,
            bud: read("bud")?,
            flower: read("flower")?,
            logs: read("logs")?,
            beacon: read("beacon")?,
            boat: read("boat")?,
            gull: read("gull")?,
            palette,
        })
    }
}

/// Every frame has its pivot at the middle of its bottom edge.
fn animation(atlas: &mut Atlas, palette: &Palette, name: &str) -> Result<Animation> {
    let missing = || Error::new(format!("art.txt has no frames called {name}"));
    let mut lines = SHEET.lines();
    let timing = lines.find_map(|line| line.strip_prefix("# ")?.strip_prefix(name)?.strip_prefix(' '));
    let milliseconds: u16 = timing.ok_or_else(missing)?.parse()?;
    let rows: Vec<Vec<&str>> =
        lines.take_while(|line| !line.is_empty()).map(|line| line.split(' ').collect()).collect();

    let mut sprites = Vec::new();
    for frame in 0..rows.iter().map(Vec::len).min().unwrap_or(0) {
        let rows: Vec<&str> = rows.iter().map(|row| row[frame]).collect();
        let picture = IndexedPicture::from_rows(palette, inks::LETTERS, &rows)?;
        let pivot = uvec2(picture.size().x / 2, picture.size().y).as_vec2();
        sprites.push(atlas.add(&format!("{name} {frame}"), picture.with_pivot(pivot))?);
    }
    Animation::new(&sprites, f32::from(milliseconds) / 1000.0).ok_or_else(missing)
}
