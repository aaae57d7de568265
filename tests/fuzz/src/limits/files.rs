//! Limits on what a game loads, and on artists' files.

use base64::prelude::*;
use glowkiln::HeadlessSetup;
use glowkiln::prelude::*;

use super::{Limit, listed};
use crate::aseprite_writer::{file, image, layer, sized, words, zipped};
use crate::stage::{Stage, show, stage};

const ASEPRITE: &[&str] = &["a.ase", "too large"];
const SHEET: &[&str] = &[".json", "too large"];
const MAP: &[&str] = &["a.tmx", "too large"];

pub const LIMITS: &[Limit] = &[
    Limit::new("file: bytes", 64 << 20, &["a.bin", "64 MiB"], |bytes| {
        let mut game = stage().file("a.bin", vec![0; bytes as usize]).start()?;
        game.tick().prefetch_bytes("a.bin").required();
        game.step()?;
        Ok(game.tick().bytes("a.bin").map(drop)?)
    })
    .mib(140),
    Limit::new("loaded picture: rows of 4096", 4096, &["a.png", "4096"], |rows| load(4096, rows))
        .mib(200)
        .slow(),
    Limit::new("loaded picture: side", 8192, &["a.png", "8193"], |side| load(side, 1)),
    Limit::new("palette: inks", 256, &["a.hex", "256"], |inks| {
        Ok(read_palette("a.hex", listed(inks, "\n", |ink| format!("{:06x}", ink * 65_099)).as_bytes())
            .map(drop)?)
    }),
    Limit::new("aseprite: side of a square", 4096, ASEPRITE, |side| {
        let cel = image(0, side as u16, &vec![255; (side * side * 4) as usize]);
        aseprite(side, &[vec![layer(1, 0, 0, 0, 255), cel]])
    })
    .mib(220)
    .slow(),
    Limit::new("aseprite: frames of 1024²", 64, ASEPRITE, |frames| {
        aseprite(1024, &vec![vec![]; frames as usize])
    })
    .mib(280)
    .slow(),
    Limit::new("aseprite: frames", 8192, ASEPRITE, |frames| aseprite(2, &vec![vec![]; frames as usize])),
    Limit::new("aseprite: layers", 1024, ASEPRITE, |layers| {
        let mut frames = vec![vec![]; 8192];
        frames[0] = (0..layers).map(|at| layer(1, 1 - at as u16 % 2, at as u16 % 2, 0, 255)).collect();
        aseprite(2, &frames)
    }),
    Limit::new("aseprite: depth of groups", 16, ASEPRITE, |depth| nested(64, depth as u16)),
    Limit::new("aseprite: depth at 2048²", 4, ASEPRITE, |depth| nested(2048, depth as u16)).mib(180).slow(),
    Limit::new("aseprite: tags", 1024, ASEPRITE, |tags| {
        aseprite(2, &[vec![sized(&[words(&[0x2018, tags as u16]), vec![0; 8 + 19 * tags as usize]])]])
    }),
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
    Limit::new("map: rows of 4000 cells", 8000, MAP, |rows| {
        let data = BASE64_STANDARD.encode(zipped(&[1, 0, 0, 0].repeat(4000 * rows as usize)));
        let data = format!(r#"<data encoding="base64" compression="zlib">{data}</data>"#);
        map(stage(), &format!(r#"{TILESET}<layer width="4000" height="{rows}">{data}</layer>"#))
    })
    .refused_by(8400)
    .mib(300)
    .slow(),
    Limit::new("map: bytes of JSON", 16 << 20, &["a.tmx", "16 MiB"], |bytes| {
        let cells = vec!["0"; 4000 * 2000].join(",");
        let layer = format!(r#"{{"width": 4000, "height": 2000, "data": [{cells}]}}"#);
        let json = format!(r#"{{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{layer}]}}"#);
        let padding = " ".repeat(bytes as usize - json.len());
        draw_map(stage(), json + &padding)
    })
    .mib(420)
    .slow(),
    Limit::new("map: reach", 16_383, MAP, |x| {
        let chunk = |x| format!(r#"<chunk x="{x}" y="{x}" width="1" height="1">1</chunk>"#);
        let chunks = chunk(-1 - x as i32) + &chunk(x as i32);
        map(stage(), &format!(r#"{TILESET}<layer><data encoding="csv">{chunks}</data></layer>"#))
    }),
    Limit::new("map: layers", 1024, MAP, |layers| map(stage(), &"<objectgroup/>".repeat(layers as usize))),
    Limit::new("map: depth of groups", 32, &["a.tmx", "32 deep"], |depth| {
        let [open, close] = ["<group>", "</group>"].map(|tag| tag.repeat(depth as usize));
        map(stage(), &format!("{TILESET}{open}{ONE_CELL}{close}"))
    }),
    Limit::new("map: rows of 512 kinds", 512, &["a.tmx", "262,144"], |rows| {
        let set = r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="set.png"/></tileset>"#;
        map(stage().file("set.png", Picture::new(512, rows)?.to_png()), set)
    })
    .mib(120),
    Limit::new("map: kinds from one picture", 20_000, &["a.tmx", "262,144"], |kinds| {
        let tile = |id| format!(r#"<tile id="{id}" width="8" height="8"><image source="set.png"/></tile>"#);
        let tiles = listed(20_000, "", |at| tile(at + kinds - 20_000));
        let set = format!(r#"<tileset firstgid="1">{tiles}</tileset>"#);
        map(stage().file("set.png", Picture::new(1024, 1024)?.to_png()), &set)
    })
    .refused_by(262_145)
    .mib(48),
    Limit::new("map: terrains", 256, MAP, |terrains| {
        let sets = "<wangset><wangcolor/></wangset>".repeat(terrains as usize);
        map(stage(), &format!(r#"<tileset firstgid="1"><wangsets>{sets}</wangsets></tileset>"#))
    }),
    Limit::new("map: properties", 1024, MAP, |count| {
        let properties = listed(count, "", |at| format!(r#"<property name="{at}" value=""/>"#));
        map(stage(), &format!("<properties>{properties}</properties>"))
    }),
    Limit::new("map: tilesets", 1024, MAP, |sets| map(stage(), &TILESET.repeat(sets as usize))),
    Limit::new("map: objects of 1 MiB", 60, &["a.tmx", "128 MiB"], |objects| {
        let note =
            format!(r#"<properties><property name="a" value="{}"/></properties>"#, "a".repeat(1 << 20));
        let objects = r#"<object template="a.tx"/>"#.repeat(objects as usize);
        let stage = stage().file("a.tx", format!("<template><object>{note}</object></template>"));
        map(stage, &format!("<objectgroup>{objects}</objectgroup>"))
    })
    .refused_by(10_000)
    .mib(90)
    .slow(),
    Limit::new("map: files", 4096, &["a.tmx", "4,096"], |files| {
        let tiles =
            listed(files - 1, "", |at| format!(r#"<tile id="{at}"><image source="{at}.png"/></tile>"#));
        let png = Picture::new(1, 1)?.to_png();
        let stage = (0..files).fold(stage(), |stage, at| stage.file(&format!("{at}.png"), png.clone()));
        map(stage, &format!(r#"<tileset firstgid="1" tilewidth="1" tileheight="1">{tiles}</tileset>"#))
    })
    .slow(),
];

const TILESET: &str =
    r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>"#;
const ONE_CELL: &str = r#"<layer width="1" height="1"><data encoding="csv">1</data></layer>"#;

fn load(width: u32, height: u32) -> Result<()> {
    // A picture past the limit cannot be made, but the size in a PNG's header can be changed.
    let mut png = Picture::new(width.min(Picture::MAX_SIDE), height)?.to_png();
    png[16..20].copy_from_slice(&width.to_be_bytes());
    let mut game = stage().file("a.png", png).start()?;
    game.tick().prefetch("a.png").required();
    game.run(1)?;
    Ok(game.tick().picture("a.png").map(drop)?)
}

fn aseprite(side: u32, frames: &[Vec<Vec<u8>>]) -> Result<()> {
    sheet(stage().file("a.ase", file(side as u16, 3, frames)), "a.ase")
}

fn nested(side: u32, depth: u16) -> Result<()> {
    let layers = (0..=depth).map(|level| layer(1, u16::from(level < depth), level, 0, 255));
    aseprite(side, &[layers.chain([image(depth, 1, &[255; 4])]).collect()])
}

fn sheet(stage: HeadlessSetup<Stage>, url: &str) -> Result<()> {
    let mut game = stage.file("a.png", Picture::new(1, 1)?.to_png()).start()?;
    game.tick().require_sheet(url);
    game.step()?;
    Ok(game.tick().sheet(url).map(drop)?)
}

fn map(stage: HeadlessSetup<Stage>, inside: &str) -> Result<()> {
    let tmx = format!(r#"<map width="1" height="1" tilewidth="1" tileheight="1">{inside}</map>"#);
    draw_map(stage, tmx)
}

fn draw_map(stage: HeadlessSetup<Stage>, file: String) -> Result<()> {
    let mut game = stage.file("a.tmx", file).file("a.png", Picture::new(1, 1)?.to_png()).start()?;
    game.tick().require_map("a.tmx");
    game.step()?;
    game.tick().take_load_error().map_or(Ok(()), Err)?;
    let map = game.tick().map("a.tmx")?;
    show(&mut game, move |ctx| map.draw(ctx)).map(drop)
}
