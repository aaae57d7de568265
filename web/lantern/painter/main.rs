//! Paints the pictures in `assets/painted`: `cargo run -p lantern --example painter`.

mod backdrops;
mod canvas;
mod controls;
#[expect(dead_code, reason = "the game uses the rest")]
#[path = "../src/inks.rs"]
mod inks;
mod masonry;
mod skies;
mod trees;

use std::path::{Path, PathBuf};

use canvas::Canvas;

fn pictures() -> impl Iterator<Item = (PathBuf, Canvas)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/painted");
    let all = [skies::all(), backdrops::all(), masonry::all(), trees::all(), controls::all()];
    all.into_iter().flatten().map(move |(name, canvas)| (folder.join(name).with_extension("png"), canvas))
}

fn main() -> glowkiln::Result<()> {
    pictures().try_for_each(|(file, canvas)| Ok(std::fs::write(file, canvas.to_png()?)?))
}

#[test]
fn the_painted_folder_holds_exactly_what_the_painter_paints() -> glowkiln::Result<()> {
    use glowkiln::prelude::Picture;

    let painted: Vec<_> = pictures().collect();
    for (file, canvas) in &painted {
        let (saved, fresh) =
            (Picture::from_png(&std::fs::read(file)?)?, Picture::from_png(&canvas.to_png()?)?);
        assert!(saved.size() == fresh.size() && saved.pixels() == fresh.pixels(), "{file:?} is out of date");
    }
    assert_eq!(std::fs::read_dir(painted[0].0.with_file_name(""))?.count(), painted.len());
    Ok(())
}
