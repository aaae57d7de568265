//! Packed sheets, as Aseprite and TexturePacker describe them in JSON.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Vec2, vec2};
use glowkiln_draw::Atlas;
use glowkiln_paint::{Picture, Pixel, PixelRect, Rect};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::reading::{beside, keep, text};
use super::{FileError, FileProblem, Files, Need};
use crate::sheet::DEFAULT_SECONDS;
use crate::{FrameTag, PlayOrder, Sheet, SheetFrame, SheetLayer, SheetSlice, SliceKey};

const MAX_PAGES: usize = 256;
const MAX_TAGGED_FRAMES: usize = 1 << 22;

#[derive(Deserialize)]
struct Document {
    frames: Option<Frames>,
    /// Phaser's form, with every page in one file.
    #[serde(default)]
    textures: Vec<Page>,
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
struct Page {
    image: String,
    frames: Frames,
    scale: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Meta {
    image: Option<String>,
    scale: Option<Number>,
    related_multi_packs: Vec<String>,
    #[serde(rename = "frameTags")]
    tags: Vec<Tag>,
    layers: Vec<Layer>,
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: String,
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<f32>,
    pivot: Option<Area>,
    anchor: Option<Area>,
    scale9_borders: Option<Area>,
    borders: Option<Borders>,
    triangles: Option<serde::de::IgnoredAny>,
}

/// A rectangle, a size or a point.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Deserialize)]
struct Borders {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    direction: Option<String>,
    repeat: Option<Number>,
}

#[derive(Deserialize)]
struct Layer {
    name: String,
    group: Option<String>,
}

#[derive(Deserialize)]
struct Slice {
    name: String,
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    frame: usize,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Area>,
}

/// Some exporters put quotes around numbers.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number")]
enum Number {
    Bare(f32),
    Quoted(String),
}

/// A list, or a table by name in the file's order.
struct Frames(Vec<Frame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("a list or a table of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(frame) = list.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<Self, A::Error> {
        while let Some((filename, frame)) = table.next_entry::<String, Frame>()? {
            self.0.push(Frame { filename, ..frame });
        }
        Ok(self)
    }
}

impl Area {
    fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.w, self.h)
    }
}

impl Number {
    fn get(&self) -> Result<f32, FileProblem> {
        match self {
            Self::Bare(number) => Ok(*number),
            Self::Quoted(text) => serde_json::from_str(text)
                .map_err(|_| FileProblem::Damaged(format!("\"{text}\" is not a number"))),
        }
    }
}

fn parse(bytes: &[u8]) -> Result<Document, FileProblem> {
    let mut document: Document = serde_json::from_str(text(bytes)?).map_err(|error| {
        FileProblem::Damaged(format!("not a sheet from Aseprite or TexturePacker: {error}"))
    })?;
    if let Some(frames) = document.frames.take() {
        let image = document
            .meta
            .image
            .take()
            .ok_or_else(|| FileProblem::damaged("its \"meta\" names no \"image\""))?;
        document.textures.push(Page { image, frames, scale: document.meta.scale.take() });
    }
    if document.textures.is_empty() {
        return Err(FileProblem::damaged("not a sheet from Aseprite or TexturePacker: it has no \"frames\""));
    }
    Ok(document)
}

pub(super) fn needs(path: &str, bytes: &[u8]) -> Vec<Need> {
    let Ok(document) = parse(bytes) else { return Vec::new() };
    let pictures = document.textures.iter().map(|page| Need::Picture(beside(path, &page.image)));
    pictures
        .chain(document.meta.related_multi_packs.iter().map(|other| Need::Bytes(beside(path, other))))
        .collect()
}

pub(super) fn read(path: &str, files: &dyn Files, atlas: &mut Atlas) -> Result<Sheet, FileError> {
    let mut sheet = Sheet { name: path.into(), ..Sheet::default() };
    let (mut paths, mut next, mut animations) = (vec![path.to_owned()], 0, Vec::new());
    let (mut pages, too_many) = (0, || FileProblem::TooLarge("a sheet may have 256 pages"));
    while let Some(path) = paths.get(next).cloned() {
        let here = |problem: FileProblem| problem.in_file(&path);
        let document = parse(&files.bytes(&path)?).map_err(here)?;
        let first = sheet.frames.len();
        pages += document.textures.len();
        if pages > MAX_PAGES {
            return Err(here(too_many()));
        }
        for page in document.textures {
            let image = beside(&path, &page.image);
            add_page(&mut sheet, page, &image, files.picture(&image)?, atlas).map_err(here)?;
        }
        for other in document.meta.related_multi_packs.iter().map(|other| beside(&path, other)) {
            if !paths.contains(&other) {
                paths.push(other);
            }
            if paths.len() > MAX_PAGES {
                return Err(here(too_many()));
            }
        }
        add_meta(&mut sheet, document.meta, first).map_err(here)?;
        animations.extend(document.animations);
        next += 1;
    }
    let here = |problem: FileProblem| problem.in_file(path);
    add_animations(&mut sheet, animations).map_err(here)?;
    sheet.take_pivots_from_slices(atlas).map_err(|error| here(error.into()))?;
    Ok(sheet)
}

fn add_page(
    sheet: &mut Sheet,
    page: Page,
    image: &str,
    picture: Picture,
    atlas: &mut Atlas,
) -> Result<(), FileProblem> {
    let picture = picture.with_density(page.scale.map_or(Ok(1.0), |scale| scale.get())?);
    let (mut upright, mut turned) = (None, BTreeMap::new());
    for frame in page.frames.0 {
        let (name, packed) = (frame.filename, frame.frame.rect());
        if frame.triangles.is_some() {
            return Err(FileProblem::Unsupported("polygon packing: set the trim mode to Trim".into()));
        }
        let stored =
            if frame.rotated { Rect::at(packed.min(), vec2(packed.height, packed.width)) } else { packed };
        if stored.is_empty()
            || stored.min().min_element() < 0.0
            || stored.max().cmpgt(picture.size().as_vec2()).any()
        {
            return Err(FileProblem::Damaged(format!(
                "the frame \"{name}\" is empty or lies outside {image}"
            )));
        }
        let whole = match upright {
            // Known by its place, which equal frames share, and not by its name, which different ones may.
            _ if frame.rotated => {
                let place = PixelRect::at(stored.min().as_uvec2(), stored.size().as_uvec2());
                let PixelRect { x, y, width, height } = place;
                match turned.entry(format!("{image}#{x},{y},{width},{height}")) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        let sprite = keep(atlas, new.key(), turned_back(&picture, place))?;
                        *new.insert(sprite)
                    }
                }
            }
            Some(page) => page,
            None => *upright.insert(keep(atlas, image, &picture)?),
        };
        let sprite =
            atlas.part(whole, if frame.rotated { Rect::at(Vec2::ZERO, packed.size()) } else { packed })?;
        let size = frame.source_size.map_or(packed.size(), |size| size.rect().size());
        let pivot = size * frame.pivot.or(frame.anchor).map_or(Vec2::splat(0.5), |share| share.rect().min());
        atlas.set_pivot(sprite, pivot - frame.sprite_source_size.unwrap_or_default().rect().min())?;
        let borders = frame
            .borders
            .map(|cut| Rect::between(vec2(cut.left, cut.top), size - vec2(cut.right, cut.bottom)));
        if let center @ Some(_) = frame.scale9_borders.map(Area::rect).or(borders) {
            let key = SliceKey {
                frame: sheet.frames.len(),
                bounds: Rect::at(Vec2::ZERO, size),
                center,
                pivot: None,
            };
            sheet.slices.push(SheetSlice { name: name.clone(), keys: vec![key] });
        }
        let seconds = frame.duration.map_or(DEFAULT_SECONDS, |ms| ms / 1000.0);
        sheet.frames.push(SheetFrame { name, sprite, seconds, size, pivot, events: Vec::new() });
    }
    Ok(())
}

/// Packers turn a frame a quarter clockwise.
fn turned_back(page: &Picture, stored: PixelRect) -> Result<Picture, glowkiln_paint::PaintError> {
    let PixelRect { x: left, y: top, width, height } = stored;
    let pixel = |x, y| page.pixel(left + width - 1 - y, top + x).unwrap_or(Pixel::CLEAR);
    Ok(Picture::from_fn(height, width, pixel)?.with_density(page.density()))
}

/// Adds what Aseprite says of the frames from `first` on.
fn add_meta(sheet: &mut Sheet, meta: Meta, first: usize) -> Result<(), FileProblem> {
    let mut tagged: usize = sheet.tags.iter().map(|tag| tag.frames.len()).sum();
    for Tag { name, from, to, direction, repeat } in meta.tags {
        if from > to || to >= sheet.frames.len() - first {
            return Err(FileProblem::Damaged(format!("the tag \"{name}\" names frames that are not there")));
        }
        tagged += to - from + 1;
        if tagged > MAX_TAGGED_FRAMES {
            return Err(FileProblem::TooLarge("tags may span 4 million frames in all"));
        }
        let order = match direction.as_deref().unwrap_or("forward") {
            "forward" => PlayOrder::Forward,
            "reverse" => PlayOrder::Reverse,
            "pingpong" => PlayOrder::PingPong,
            "pingpong_reverse" => PlayOrder::PingPongReverse,
            other => return Err(FileProblem::Unsupported(format!("the direction \"{other}\""))),
        };
        let repeats = repeat.map_or(Ok(0.0), |repeat| repeat.get())? as u32;
        sheet.tags.push(FrameTag { name, frames: (first + from..=first + to).collect(), order, repeats });
    }
    for Slice { name, keys } in meta.slices {
        let keys = keys.into_iter().map(|Key { frame, bounds, center, pivot }| {
            let (bounds, frame) = (bounds.rect(), frame.saturating_add(first));
            let [center, pivot] = [center, pivot].map(|area| Some(area?.rect().moved(bounds.min())));
            SliceKey { frame, bounds, center, pivot: pivot.map(Rect::min) }
        });
        sheet.slices.push(SheetSlice::new(name, keys.collect()));
    }
    let mut depths = BTreeMap::new();
    for Layer { name, group } in meta.layers {
        let depth = group.and_then(|group| depths.get(&group)).map_or(0, |depth| depth + 1);
        depths.insert(name.clone(), depth);
        sheet.layers.push(SheetLayer { name, depth, shown: true });
    }
    Ok(())
}

/// Adds TexturePacker's animations, whose frames may lie on any page.
fn add_animations(sheet: &mut Sheet, animations: Vec<(String, Vec<String>)>) -> Result<(), FileProblem> {
    let by_name: BTreeMap<&str, usize> =
        sheet.frames.iter().map(|frame| frame.name.as_str()).zip(0..).collect();
    for (name, frames) in animations {
        let frames = frames.iter().map(|frame| {
            let missing = || {
                FileProblem::Damaged(format!(
                    "the animation \"{name}\" names the frame \"{frame}\", which is not there"
                ))
            };
            by_name.get(frame.as_str()).copied().ok_or_else(missing)
        });
        let frames = frames.collect::<Result<_, _>>()?;
        sheet.tags.push(FrameTag { name, frames, order: PlayOrder::Forward, repeats: 0 });
    }
    Ok(())
}
