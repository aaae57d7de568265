//! Limits on Tiled's maps.

use base64::prelude::*;
use glowkiln::HeadlessSetup;
use glowkiln::prelude::*;

use super::{HELD, Limit, honoured, listed};
use crate::aseprite_writer::zipped;
use crate::stage::{RED, Stage, show, stage};

const MAP: &[&str] = &["a.tmx", "too large"];
const TILESET: &str =
    r#"<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>"#;
const ONE_CELL: &str = r#"<layer width="1" height="1"><data encoding="csv">1</data></layer>"#;

pub const LIMITS: &[Limit] = &[
    Limit::new("map: rows of 4000 cells", 8000, MAP, |rows| {
        let data = BASE64_STANDARD.encode(zipped(&[1, 0, 0, 0].repeat(4000 * rows as usize)));
        let data = format!(r#"<data encoding="base64" compression="zlib">{data}</data>"#);
        map(stage(), &format!(r#"{TILESET}<layer width="4000" height="{rows}">{data}</layer>"#))
    })
    .refused_by(8400)
    .mib(300),
    Limit::new("map: bytes of JSON", 16 << 20, &["a.tmx", "16 MiB"], |bytes| {
        let cells = vec!["0"; 4000 * 2000].join(",");
        let layer = format!(r#"{{"width": 4000, "height": 2000, "data": [{cells}]}}"#);
        let json = format!(r#"{{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{layer}]}}"#);
        let padding = " ".repeat(bytes as usize - json.len());
        drawn(stage(), json + &padding).map(drop)
    })
    .mib(160),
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
    .mib(90),
    Limit::new("map: files", 4096, &["a.tmx", "4,096"], |files| {
        let tiles =
            listed(files - 1, "", |at| format!(r#"<tile id="{at}"><image source="{at}.png"/></tile>"#));
        let png = Picture::new(1, 1)?.to_png();
        let stage = (0..files).fold(stage(), |stage, at| stage.file(&format!("{at}.png"), png.clone()));
        map(stage, &format!(r#"<tileset firstgid="1" tilewidth="1" tileheight="1">{tiles}</tileset>"#))
    }),
    Limit::new("map: depth of classes", 32, &["a.tmx", "32 deep"], |depth| {
        let open = r#"<properties><property name="a" type="class">"#.repeat(depth as usize);
        let close = "</property></properties>".repeat(depth as usize);
        map(stage(), &format!(r#"{open}<properties><property name="b" value=""/></properties>{close}"#))
    }),
    Limit::new("map: rows of 512 repeats", 512, HELD, |rows| {
        let layer = r#"<imagelayer repeatx="1" repeaty="1"><image source="a.png"/></imagelayer>"#;
        let picture = drawn(Headless::setup(Config::fit(512, rows)), tmx(layer))?;
        honoured(picture.pixel(511, rows - 1) == Some(RED.premultiplied()))
    })
    .mib(48),
    Limit::new("map: reach of a new cell", 16_384, HELD, |reach| {
        let corners = [-(reach as i32), reach as i32 - 1].map(IVec2::splat);
        honoured(corners.into_iter().any(|corner| TileCells::default().set(corner, Tile::EMPTY)))
    }),
];

fn tmx(inside: &str) -> String {
    format!(r#"<map width="1" height="1" tilewidth="1" tileheight="1">{inside}</map>"#)
}

fn map(stage: HeadlessSetup<Stage>, inside: &str) -> Result<()> {
    drawn(stage, tmx(inside)).map(drop)
}

fn drawn(stage: HeadlessSetup<Stage>, file: String) -> Result<Picture> {
    let dot = Picture::from_fn(1, 1, |_, _| RED.premultiplied())?;
    let mut game = stage.file("a.tmx", file).file("a.png", dot.to_png()).start()?;
    game.tick().require_map("a.tmx");
    game.step()?;
    game.tick().take_load_error().map_or(Ok(()), Err)?;
    let map = game.tick().map("a.tmx")?;
    show(&mut game, move |ctx| map.draw(ctx))
}
