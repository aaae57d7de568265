//! Packed sheets, as Aseprite and TexturePacker describe them in JSON.

mod format;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Vec2, vec2};
use glowkiln_draw::{Atlas, Sprite};
use glowkiln_paint::{Picture, Pixel, PixelRect, Rect};

use self::format::{Area, Frame, Key, Layer, Meta, Page, Slice, Tag, parse};
use super::reading::{beside, keep};
use super::{FileError, FileProblem, Files, Need};
use crate::sheet::DEFAULT_SECONDS;
use crate::{FrameTag, PlayOrder, Sheet, SheetFrame, SheetLayer, SheetSlice, SliceKey};

const MAX_PAGES: usize = 256;
const MAX_TAGGED_FRAMES: usize = 1 << 22;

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
    if !animations.is_empty() {
        add_animations(&mut sheet, animations).map_err(here)?;
    }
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
    let pictures = keep_pictures(&page.frames.0, image, picture, atlas)?;
    sheet.frames.reserve(pictures.len());
    for (frame, whole) in page.frames.0.into_iter().zip(pictures) {
        let (name, packed) = (frame.filename, frame.frame.rect());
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

/// The picture in the atlas that each frame is a part of: the page, or its own if it is turned.
fn keep_pictures(
    frames: &[Frame],
    image: &str,
    page: Picture,
    atlas: &mut Atlas,
) -> Result<Vec<Sprite>, FileProblem> {
    // A turned frame is known by its place, which equal frames share, and not by its name, which different ones may.
    let (mut by_place, mut turned) = (BTreeMap::new(), Vec::with_capacity(frames.len()));
    for frame in frames {
        let (name, stored) = (&frame.filename, frame.stored());
        if frame.triangles.is_some() {
            return Err(FileProblem::Unsupported("polygon packing: set the trim mode to Trim".into()));
        }
        if stored.is_empty()
            || stored.min().min_element() < 0.0
            || stored.max().cmpgt(page.size().as_vec2()).any()
        {
            return Err(FileProblem::Damaged(format!(
                "the frame \"{name}\" is empty or lies outside {image}"
            )));
        }
        if !frame.rotated {
            turned.push(None);
            continue;
        }
        let place = PixelRect::at(stored.min().as_uvec2(), stored.size().as_uvec2());
        let PixelRect { x, y, width, height } = place;
        turned.push(Some(match by_place.entry(format!("{image}#{x},{y},{width},{height}")) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let sprite = keep(atlas, new.key(), turned_back(&page, place))?;
                *new.insert(sprite)
            }
        }));
    }
    let page = turned.contains(&None).then(|| keep(atlas, image, page)).transpose()?;
    Ok(turned.into_iter().filter_map(|own| own.or(page)).collect())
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
        sheet.tags.push(FrameTag {
            name,
            frames: (first + from..=first + to).collect(),
            order,
            repeats,
            seconds: None,
        });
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
        sheet.tags.push(FrameTag { name, frames, order: PlayOrder::Forward, repeats: 0, seconds: None });
    }
    Ok(())
}
