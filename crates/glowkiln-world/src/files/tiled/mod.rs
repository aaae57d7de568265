//! Tiled's maps.

mod document;
mod element;
#[cfg(feature = "tiled-json")]
mod json;
mod layers;
mod objects;
mod tilesets;
mod xml;

use glam::{Vec2, ivec2, vec2};
use glowkiln_draw::{Atlas, AtlasError, Sprite};
use glowkiln_paint::{Bake, Picture};

use self::document::Document;
use self::element::Element;
use self::tilesets::Tileset;
use super::reading::keep;
use super::{Files, Need};
use crate::{FileError, FileProblem, MapGrid, MapLayer, Properties, Property, TileMap};

/// What a map's layers and objects may take, which is 32 million cells if there is nothing else.
const MAX_BYTES: usize = 128 << 20;

/// The error is boxed because a small one makes the reader's hundreds of `?`s a smaller download.
type Result<T, E = Box<FileError>> = std::result::Result<T, E>;

/// Puts a picture in the atlas under a name.
type Keep<'a> = &'a dyn Fn(&mut Atlas, &str, Picture) -> Result<Sprite, AtlasError>;

/// A map while it is being read.
struct Reader<'a> {
    files: &'a dyn Files,
    atlas: &'a mut Atlas,
    keep: Keep<'a>,
    map: TileMap,
    /// By rising first number.
    tilesets: Vec<Tileset>,
    /// By their names in the atlas. Every tile of a collection may be cut from one.
    pictures: Vec<(String, Sprite)>,
    /// How much of [`MAX_BYTES`] is spent.
    bytes: usize,
}

impl TileMap {
    /// Reads a Tiled map with its tilesets and templates, and adds its pictures to `atlas`.
    pub fn read(path: &str, files: &dyn Files, atlas: &mut Atlas) -> Result<Self, FileError> {
        Self::read_with(path, files, atlas, |picture| picture)
    }

    /// Like [`read`](Self::read), keeping what `paint` makes of each picture, such as its inks. A picture
    /// that the atlas has from an earlier map is shared as it is.
    pub fn read_with<B: Bake>(
        path: &str,
        files: &dyn Files,
        atlas: &mut Atlas,
        paint: impl Fn(Picture) -> B,
    ) -> Result<Self, FileError> {
        read(path, files, atlas, &|atlas, name, picture| keep(atlas, name, paint(picture)))
            .map_err(|error| *error)
    }

    /// The files that the map, tileset or template at `path` refers to. A damaged one refers to none.
    pub fn needs(path: &str, bytes: &[u8]) -> Vec<Need> {
        let Ok(document) = Document::parse(path, bytes) else { return Vec::new() };
        let needs = Element::every(&document).filter_map(|element| match element.name() {
            "image" if !element.text("source").is_empty() => element.file("source").map(Need::Picture),
            "tileset" => element.file("source").map(Need::Bytes),
            "object" => element.file("template").map(Need::Bytes),
            _ => None,
        });
        needs.collect()
    }
}

fn read(path: &str, files: &dyn Files, atlas: &mut Atlas, keep: Keep<'_>) -> Result<TileMap> {
    let bytes = files.bytes(path)?;
    let document = Document::parse(path, &bytes)?;
    let root = Element::root(&document, "map")?;
    let size = ivec2(root.int("width", 0)?, root.int("height", 0)?);
    let tile = root.pair("tilewidth", "tileheight", Vec2::ZERO)?;
    if tile.min_element() < 1.0 {
        return Err(root.damaged("tilewidth and tileheight must be at least 1"));
    }
    let grid = match root.get("orientation").unwrap_or("orthogonal") {
        "orthogonal" => MapGrid::orthogonal(tile.x, tile.y),
        "isometric" => {
            MapGrid { origin: vec2(size.y as f32 * tile.x / 2.0, 0.0), ..MapGrid::isometric(tile.x, tile.y) }
        }
        other => return Err(root.unsupported(&format!("{other} maps"))),
    };
    let mut map = TileMap::new(grid);
    map.name = path.into();
    map.size = (!root.flag("infinite", false)? && size.min_element() > 0).then_some(size);
    map.background = root.color("backgroundcolor")?;
    map.parallax_origin = root.pair("parallaxoriginx", "parallaxoriginy", Vec2::ZERO)?;
    map.properties = root.properties(Properties::default())?;
    map.reversed = [root.text("renderorder").starts_with("left"), root.text("renderorder").ends_with("up")];
    let mut reader = Reader { files, atlas, keep, map, tilesets: Vec::new(), pictures: Vec::new(), bytes: 0 };
    root.all("tileset").try_for_each(|tileset| reader.tileset(tileset))?;
    reader.group(root, &MapLayer::new(""), 0)?;
    Ok(reader.map)
}

impl Reader<'_> {
    /// Counts a layer or an object, with `bytes` beside its properties. What it takes from a group, a template or a
    /// tile is copied, so the size of the files does not bound it.
    fn spend(&mut self, element: Element<'_>, bytes: usize, properties: &Properties) -> Result<()> {
        let text = |value: &Property| if let Property::Text(text) = value { text.len() } else { 0 };
        self.bytes += properties.iter().fold(bytes, |sum, (name, value)| sum + 64 + name.len() + text(value));
        if self.bytes > MAX_BYTES {
            return Err(element.fault(FileProblem::TooLarge("a map's layers and objects may take 128 MiB")));
        }
        Ok(())
    }

    /// Loads the picture of an `<image>`.
    fn image(&mut self, image: Element<'_>) -> Result<Sprite> {
        let path =
            image.file("source").ok_or_else(|| image.unsupported("pictures inside a map or a tileset"))?;
        let key = image.color("trans")?;
        let name = if key.is_some() { format!("{path}#{}", image.text("trans")) } else { path.clone() };
        if let Some(known) = self.pictures.iter().find(|known| known.0 == name) {
            return Ok(known.1);
        }
        let mut picture = self.files.picture(&path)?;
        if let Some(key) = key {
            let keyed = picture.pixels_mut().iter_mut().filter(|pixel| **pixel == key.premultiplied());
            keyed.for_each(|pixel| *pixel = glowkiln_paint::Pixel::CLEAR);
        }
        let sprite = (self.keep)(self.atlas, &name, picture).map_err(|error| image.fault(error))?;
        self.pictures.push((name, sprite));
        Ok(sprite)
    }
}
