//! Limits on Aseprite's files and on sheets.

use glowkiln::HeadlessSetup;
use glowkiln::prelude::*;

use super::{Limit, listed};
use crate::aseprite_writer::{cel, file, image, layer, sized, words, zipped};
use crate::stage::{Stage, stage};

const ASEPRITE: &[&str] = &["a.ase", "too large"];
const SHEET: &[&str] = &[".json", "too large"];
/// Where an Aseprite file's header has its height, and its bits for each pixel.
const HEIGHT_AT: usize = 10;
const DEPTH_AT: usize = 12;

pub const LIMITS: &[Limit] = &[
    Limit::new("aseprite: side", 8192, ASEPRITE, |side| {
        let mut file = file(side as u16, 3, &[vec![]]);
        file[HEIGHT_AT..][..2].copy_from_slice(&words(&[1]));
        sheet(stage().file("a.ase", file), "a.ase")
    }),
    Limit::new("aseprite: side of a square", 4096, ASEPRITE, |side| {
        let cel = image(0, side as u16, &vec![255; (side * side * 4) as usize]);
        aseprite(side, &[vec![layer(1, 0, 0, 0, 255), cel]])
    })
    .mib(220),
    Limit::new("aseprite: frames of 1024²", 64, ASEPRITE, |frames| {
        aseprite(1024, &vec![vec![]; frames as usize])
    })
    .mib(280),
    Limit::new("aseprite: frames", 8192, ASEPRITE, |frames| aseprite(2, &vec![vec![]; frames as usize])),
    Limit::new("aseprite: layers", 1024, ASEPRITE, |layers| {
        let mut frames = vec![vec![]; 8192];
        frames[0] = (0..layers).map(|at| layer(1, 1 - at as u16 % 2, at as u16 % 2, 0, 255)).collect();
        aseprite(2, &frames)
    }),
    Limit::new("aseprite: depth of groups", 16, ASEPRITE, |depth| nested(64, depth as u16)),
    Limit::new("aseprite: depth at 2048²", 4, ASEPRITE, |depth| nested(2048, depth as u16)).mib(180),
    Limit::new("aseprite: tags", 1024, ASEPRITE, |tags| {
        aseprite(2, &[vec![sized(&[words(&[0x2018, tags as u16]), vec![0; 8 + 19 * tags as usize]])]])
    }),
    Limit::new("aseprite: tilesets", 1024, ASEPRITE, |sets| {
        let set = |id| sized(&[words(&[0x2023, id as u16, 0, 0, 0, 1, 0, 2, 2, 1]), vec![0; 16]]);
        aseprite(2, &[(0..sets).map(set).collect()])
    }),
    Limit::new("aseprite: rows of 8192 in a cel", 8192, ASEPRITE, |rows| {
        indexed_cels([8192, rows as u16], 1)
    })
    .mib(140),
    Limit::new("aseprite: cels of 1024²", 511, ASEPRITE, |frames| indexed_cels([1024, 1024], frames)),
    Limit::new("sheet: rows of 512 cells", 512, &["walk", "262,144"], |rows| {
        let mut atlas = Atlas::default();
        let sprite = atlas.reserve("walk", 512, rows)?;
        Ok(Sheet::from_grid(&mut atlas, sprite, SheetGrid::new(1, 1)).map(drop)?)
    })
    .mib(100),
    Limit::new("sheet: files", 256, SHEET, |files| {
        let others = listed(files, ",", |at| format!("\"{at}.json\""));
        let json =
            format!(r#"{{"frames": [], "meta": {{"image": "a.png", "related_multi_packs": [{others}]}}}}"#);
        sheet((0..files).fold(stage(), |stage, at| stage.file(&format!("{at}.json"), json.clone())), "0.json")
    }),
    Limit::new("sheet: pages", 256, SHEET, |pages| {
        let pages = listed(pages, ",", |_| r#"{"image": "a.png", "frames": []}"#.into());
        sheet(stage().file("a.json", format!(r#"{{"textures": [{pages}]}}"#)), "a.json")
    }),
    Limit::new("sheet: tags of 4096 frames", 1024, SHEET, |tags| {
        let frames = listed(4096, ",", |_| r#"{"frame": {"w": 1, "h": 1}}"#.into());
        let tags = listed(tags, ",", |_| r#"{"name": "a", "from": 0, "to": 4095}"#.into());
        let json =
            format!(r#"{{"frames": [{frames}], "meta": {{"image": "a.png", "frameTags": [{tags}]}}}}"#);
        sheet(stage().file("a.json", json), "a.json")
    })
    .mib(48),
];

fn aseprite(side: u32, frames: &[Vec<Vec<u8>>]) -> Result<()> {
    sheet(stage().file("a.ase", file(side as u16, 3, frames)), "a.ase")
}

fn nested(side: u32, depth: u16) -> Result<()> {
    let layers = (0..=depth).map(|level| layer(1, u16::from(level < depth), level, 0, 255));
    aseprite(side, &[layers.chain([image(depth, 1, &[255; 4])]).collect()])
}

/// A tiny indexed file, each of whose frames shows a cel of `size`.
fn indexed_cels(size: [u16; 2], frames: u32) -> Result<()> {
    let inks = zipped(&vec![1; usize::from(size[0]) * usize::from(size[1])]);
    let palette = sized(&[words(&[0x0011, 1]), vec![0, 2, 1, 2, 3, 60, 61, 62]]);
    let mut frames = vec![vec![cel(0, 1, 0, &[words(&[0])])]; frames as usize];
    frames[0] = vec![palette, layer(1, 0, 0, 0, 255), cel(0, 2, 0, &[words(&size), inks])];
    let mut file = file(2, 3, &frames);
    file[DEPTH_AT] = 8;
    sheet(stage().file("a.ase", file), "a.ase")
}

fn sheet(stage: HeadlessSetup<Stage>, url: &str) -> Result<()> {
    let mut game = stage.file("a.png", Picture::new(1, 1)?.to_png()).start()?;
    game.tick().require_sheet(url);
    game.step()?;
    Ok(game.tick().sheet(url).map(drop)?)
}
