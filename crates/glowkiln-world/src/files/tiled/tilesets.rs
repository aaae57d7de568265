//! Tiled's tilesets: their pictures, properties, animations and terrains.

use glam::{Vec2, vec2};
use glowkiln_draw::Sprite;
use glowkiln_paint::Rect;

use super::document::Document;
use super::element::Element;
use super::{Reader, Result};
use crate::{Autotile, FileProblem, Properties, SheetGrid, Tile, TileKind};

const MAX_TILES: usize = 1 << 18;
const MAX_TILESETS: usize = 1024;
const MAX_TERRAINS: usize = 256;
/// The bits of a tile's number in a layer that are not flips.
const NUMBER: u32 = (1 << 28) - 1;

pub(super) struct Tileset {
    /// The number that layers know its tile 0 by.
    pub first: u32,
    /// Its file, if it has one.
    pub path: Option<String>,
    /// Where in its box a tile object is placed by, from 0 to 1.
    pub anchor: Vec2,
    /// By the tile's id. A collection of pictures may have gaps.
    tiles: Vec<Tile>,
}

impl Tileset {
    fn tile(&self, id: u32) -> Option<Tile> {
        self.tiles.get(id as usize).copied().filter(|tile| !tile.is_empty())
    }

    fn tile_of(&self, element: Element<'_>, name: &str) -> Result<Tile> {
        self.tile(element.count(name)?).ok_or_else(|| element.unexpected(name, "a tile of this tileset"))
    }
}

impl Reader<'_> {
    /// The tile that a layer or an object means by `number`, and its tileset.
    #[inline]
    pub(super) fn tile(&self, number: u32, element: Element<'_>) -> Result<(Tile, &Tileset)> {
        let id = number & NUMBER;
        let set = self.tilesets[..self.tilesets.partition_point(|set| set.first <= id)].last();
        let found = set.and_then(|set| Some((Tile(set.tile(id - set.first)?.0 | number & Tile::FLIPS), set)));
        found.ok_or_else(|| element.damaged(&format!("no tileset has tile {id}")))
    }

    pub(super) fn tileset(&mut self, reference: Element<'_>) -> Result<()> {
        let (first, path) = (reference.count("firstgid")?, reference.file("source"));
        if first <= self.tilesets.last().map_or(0, |last| last.first.saturating_sub(1)) {
            return Err(reference.unexpected("firstgid", "at least 1, and no less than the one before"));
        }
        if self.tilesets.len() == MAX_TILESETS {
            return Err(reference.fault(FileProblem::TooLarge("a map may have 1,024 tilesets")));
        }
        let mut set = Tileset { first, path: path.clone(), anchor: Vec2::ZERO, tiles: Vec::new() };
        if let Some(path) = path {
            let bytes = self.files.bytes(&path)?;
            let document = Document::parse(&path, &bytes)?;
            self.fill(&mut set, Element::root(&document, "tileset")?)?;
        } else {
            self.fill(&mut set, reference)?;
        }
        self.tilesets.push(set);
        Ok(())
    }

    fn fill(&mut self, set: &mut Tileset, root: Element<'_>) -> Result<()> {
        if root.text("tilerendersize") == "grid" {
            return Err(root.unsupported("tilesets whose Tile Render Size is Map Grid Size"));
        }
        set.anchor = match root.get("objectalignment").unwrap_or("unspecified") {
            "unspecified" => vec2(if self.map.grid.isometric { 0.5 } else { 0.0 }, 1.0),
            name => {
                let share = |near, far| if near { 0.0 } else { 0.5 + f32::from(u8::from(far)) / 2.0 };
                vec2(
                    share(name.ends_with("left"), name.ends_with("right")),
                    share(name.starts_with("top"), name.starts_with("bottom")),
                )
            }
        };
        let offset =
            root.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.pair("x", "y", Vec2::ZERO))?;
        let solid = root.properties(Properties::default())?.flag("solid");
        let earlier: usize = self.tilesets.iter().map(|set| set.tiles.len()).sum();
        let mut add = |reader: &mut Self, id: usize, sprite: Sprite| {
            if id >= MAX_TILES - earlier {
                return Err(root.fault(FileProblem::TooLarge("a map's tilesets may have 262,144 tiles")));
            }
            set.tiles.resize(set.tiles.len().max(id + 1), Tile::EMPTY);
            let added = reader.map.add_tile_at(
                reader.atlas,
                sprite,
                offset,
                TileKind { solid, ..TileKind::default() },
            );
            set.tiles[id] = added.map_err(|error| root.fault(error))?;
            Ok(())
        };
        if let Some(image) = root.child("image") {
            let grid = SheetGrid::new(root.count("tilewidth")?, root.count("tileheight")?);
            let grid = grid.margin(root.count("margin")?).spacing(root.count("spacing")?);
            let sheet = self.image(image)?;
            self.check_width(image, sheet)?;
            let sprites = grid.cut(self.atlas, sheet).map_err(|problem| root.fault(problem))?;
            sprites.into_iter().enumerate().try_for_each(|(id, sprite)| add(self, id, sprite))?;
        }
        for (tile, image) in root.all("tile").filter_map(|tile| Some((tile, tile.child("image")?))) {
            let whole = self.image(image)?;
            let size = self.atlas.region(whole).map_err(|error| root.fault(error))?.pixels.size();
            let part = Rect::at(tile.pair("x", "y", Vec2::ZERO)?, tile.pair("width", "height", size)?);
            let sprite = self.atlas.part(whole, part).map_err(|error| root.fault(error))?;
            add(self, tile.count("id")? as usize, sprite)?;
        }
        root.all("tile").try_for_each(|tile| self.describe(set, tile))?;
        root.listed("wangsets", "wangset").try_for_each(|wang| self.terrains(set, wang))
    }

    /// Tiles are numbered along rows, so a picture of another width would show the wrong ones.
    fn check_width(&self, image: Element<'_>, sheet: Sprite) -> Result<()> {
        let width = self.atlas.region(sheet).map_err(|error| image.fault(error))?.pixels.width as i32;
        if image.int("width", width)? == width {
            return Ok(());
        }
        Err(image.damaged(&format!(
            "the picture is now {width} px wide: open and save the tileset and its maps in Tiled"
        )))
    }

    fn describe(&mut self, set: &Tileset, element: Element<'_>) -> Result<()> {
        // Tiled keeps what it knew of tiles that a shortened picture has lost.
        let Some(tile) = set.tile(element.count("id")?) else { return Ok(()) };
        let kind = &mut self.map.kinds[tile.index()];
        kind.class = element.class().unwrap_or_default().into();
        kind.properties = element.properties(Properties::default())?;
        kind.solid = match kind.properties.get("solid") {
            Some(_) => kind.properties.flag("solid"),
            None => {
                kind.solid
                    || element.child("objectgroup").is_some_and(|shapes| shapes.child("object").is_some())
            }
        };
        let mut frames = Vec::new();
        for frame in element.listed("animation", "frame") {
            frames.push((set.tile_of(frame, "tileid")?, frame.number("duration", 100.0)? / 1000.0));
        }
        self.map.animate(tile, &frames);
        Ok(())
    }

    /// Makes an [`Autotile`] of each colour of a terrain set.
    fn terrains(&mut self, set: &Tileset, wang: Element<'_>) -> Result<()> {
        let marked = match wang.text("type") {
            "edge" => 0b0101_0101,
            "corner" => 0b1010_1010,
            _ => u8::MAX,
        };
        for (number, color) in (1_u8..u8::MAX).zip(wang.all("wangcolor")) {
            if self.map.terrains.len() == MAX_TERRAINS {
                return Err(wang.fault(FileProblem::TooLarge("a map's tilesets may have 256 terrains")));
            }
            let (mut by_case, mut members) = ([None; 256], Vec::new());
            for each in wang.all("wangtile") {
                let marks = each.text("wangid").split(',').take(8).enumerate();
                let case: usize = marks
                    .map(|(bit, mark)| usize::from(mark.trim_ascii().parse() == Ok(number)) << bit)
                    .sum();
                if case != 0 {
                    let tile = set.tile_of(each, "tileid")?;
                    by_case[case].get_or_insert(tile);
                    members.push(tile);
                }
            }
            let closest = |wanted: u8| {
                let cases = (0..=u8::MAX).filter_map(|case| Some((case, by_case[usize::from(case)]?)));
                cases
                    .min_by_key(|(case, _)| ((case ^ wanted) & marked).count_ones())
                    .map_or(Tile::EMPTY, |found| found.1)
            };
            self.map
                .terrains
                .push((color.text("name").into(), Autotile::new(|near| closest(near.0)).joining(&members)));
        }
        Ok(())
    }
}
