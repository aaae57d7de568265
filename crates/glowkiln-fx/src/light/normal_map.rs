//! Normal maps: reading an artist's, and making them from sprites, heights, silhouettes and lit paintings.

use glam::{IVec2, UVec2, Vec2, Vec3, ivec2, uvec2, vec2};
use glowkiln_paint::{PaintError, Picture, Pixel, PixelRect};

const FLAT: Pixel = Pixel { r: 128, g: 128, b: 255, a: 255 };
/// The widest bevel, in pixels.
const MAX_BEVEL: f32 = 256.0;

/// Which way a slope faces where a normal map's green is bright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GreenPoints {
    /// Toward the top, which tools call OpenGL or Y+.
    Up,
    /// Toward the bottom, which tools call DirectX or Y−.
    Down,
}

/// One sprite painted four times, lit from each side.
#[derive(Clone, Copy, Debug)]
pub struct Paintings<'a> {
    /// Lit from the left.
    pub left: &'a Picture,
    /// Lit from the right.
    pub right: &'a Picture,
    /// Lit from the top.
    pub top: &'a Picture,
    /// Lit from the bottom.
    pub bottom: &'a Picture,
}

/// Which way each pixel of a sprite faces, with x to the right, y down and z toward the viewer.
///
/// ```
/// # use glowkiln_draw::*; use glowkiln_fx::*; use glowkiln_paint::*;
/// # fn boot(atlas: &mut Atlas, shield: Picture) -> Result<(), Box<dyn std::error::Error>> {
/// let normals = NormalMap::bevel(&shield, 4.0).with_detail(&NormalMap::from_sprite(&shield, 1.0))?;
/// let sprite = atlas.add("shield", shield)?;
/// atlas.set_normals(sprite, normals.picture())?;
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct NormalMap(Picture);

impl NormalMap {
    /// An artist's own map. Where it is clear it is flat.
    pub fn from_artist(map: &Picture, green: GreenPoints) -> Self {
        let down = if green == GreenPoints::Up { -1.0 } else { 1.0 };
        Self::over(map, |at| {
            let color = pixel(map, at).color();
            let normal = Vec3::from([color.r, color.g, color.b].map(f32::from)) - 128.0;
            if color.a == 0 { Vec3::Z } else { Vec3::new(normal.x, normal.y * down, normal.z.max(0.0)) }
        })
    }

    /// Takes a sprite's brightness as its height, with white `depth` pixels above black. It suits textures
    /// such as stone and bark. The outline makes no slope, so tiles stay flat along their edges.
    pub fn from_sprite(sprite: &Picture, depth: f32) -> Self {
        Self::over(sprite, |at| {
            let height = |near: IVec2| {
                let near = Some(pixel(sprite, near)).filter(|near| near.a > 0).unwrap_or(pixel(sprite, at));
                brightness(near) * 255.0 / f32::from(near.a.max(1))
            };
            sobel(at, depth, height)
        })
    }

    /// Reads a height map in which white is `depth` pixels above black and above what is clear.
    pub fn from_heights(heights: &Picture, depth: f32) -> Self {
        Self::over(heights, |at| sobel(at, depth, |near| brightness(pixel(heights, near))))
    }

    /// Rounds a sprite's silhouette off over `width` pixels, kept from 1 to 256. Half the sprite's width
    /// makes a dome of it.
    pub fn bevel(sprite: &Picture, width: f32) -> Self {
        let width = if width > 1.0 { width.min(MAX_BEVEL) } else { 1.0 };
        let rounded = |distance: f32| {
            let outside = 1.0 - ((distance - 0.5) / width).clamp(0.0, 1.0);
            (1.0 - outside * outside).sqrt()
        };
        let heights: Vec<f32> = distances_inside(sprite, width as i32 + 2).into_iter().map(rounded).collect();
        let height = |at: IVec2| index(sprite, at).map_or(0.0, |index| heights[index]);
        // A little smoothing keeps a pixel outline's stairs out of the slopes.
        let smooth = |at: IVec2| {
            let around = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| height(at + step));
            (4.0 * height(at) + around.iter().sum::<f32>()) / 8.0
        };
        Self::over(sprite, |at| if pixel(sprite, at).a == 0 { Vec3::Z } else { sobel(at, width, smooth) })
    }

    /// Merges four paintings of one size: a pixel faces the side from which it is painted brighter.
    pub fn from_paintings(paintings: Paintings<'_>) -> Result<Self, PaintError> {
        let Paintings { left, right, top, bottom } = paintings;
        if [right, top, bottom].iter().any(|painting| painting.size() != left.size()) {
            return Err(PaintError::Setting { what: "the four lit paintings", rule: "the same size" });
        }
        Ok(Self::over(left, |at| {
            let [left, right, top, bottom] =
                [left, right, top, bottom].map(|side| brightness(pixel(side, at)));
            upright(vec2(right - left, bottom - top))
        }))
    }

    /// Makes a sheet's map a frame at a time, so that frames which touch do not shape each other.
    pub fn by_frames(
        sheet: &Picture,
        frame_size: UVec2,
        make: impl Fn(&Picture) -> Self,
    ) -> Result<Self, PaintError> {
        if frame_size.min_element() == 0 || sheet.size() % frame_size != UVec2::ZERO {
            return Err(PaintError::Setting { what: "a sheet", rule: "a whole number of frames each way" });
        }
        let grid = sheet.size() / frame_size;
        let corners =
            (0..grid.element_product()).map(|index| uvec2(index % grid.x, index / grid.x) * frame_size);
        let frames = corners.map(|corner| Ok(make(&sheet.cropped(PixelRect::at(corner, frame_size))?)));
        let frames: Vec<Self> = frames.collect::<Result<_, PaintError>>()?;
        let pixel_at = |x: u32, y: u32| {
            let (frame, within) = (uvec2(x, y) / frame_size, uvec2(x, y) % frame_size);
            frames[(frame.y * grid.x + frame.x) as usize].0.pixel(within.x, within.y).unwrap_or(FLAT)
        };
        Picture::from_fn(sheet.width(), sheet.height(), pixel_at).map(Self)
    }

    /// Adds the slopes of another map of the same size, such as a sprite's texture to its bevel.
    pub fn with_detail(&self, detail: &Self) -> Result<Self, PaintError> {
        if detail.0.size() != self.0.size() {
            return Err(PaintError::Setting {
                what: "a normal map's detail",
                rule: "the same size as the map",
            });
        }
        Ok(Self::over(&self.0, |at| {
            let [a, b] = [self, detail].map(|map| decode(pixel(&map.0, at)));
            (a + b).with_z(a.z * b.z)
        }))
    }

    /// The way that a pixel faces, with a length of 1. Past the edge it is flat.
    pub fn normal(&self, x: u32, y: u32) -> Vec3 {
        decode(self.0.pixel(x, y).unwrap_or(FLAT))
    }

    /// The map as `Atlas::set_normals` takes it.
    pub fn picture(&self) -> &Picture {
        &self.0
    }

    fn over(like: &Picture, normal_at: impl Fn(IVec2) -> Vec3) -> Self {
        let (mut map, width) = (like.clone(), like.width() as i32);
        for (index, pixel) in (0..).zip(map.pixels_mut()) {
            let normal = normal_at(ivec2(index % width, index / width)).normalize_or(Vec3::Z);
            let [r, g, b] = (normal * 127.0 + 128.5).to_array().map(|channel| channel as u8);
            *pixel = Pixel { r, g, b, a: 255 };
        }
        Self(map)
    }
}

#[inline(always)]
pub(super) fn decode(pixel: Pixel) -> Vec3 {
    upright((vec2(f32::from(pixel.r), f32::from(pixel.g)) - 128.0) / 127.0)
}

#[inline(always)]
fn upright(lean: Vec2) -> Vec3 {
    lean.extend((1.0 - lean.length_squared()).clamp(0.0, 1.0).sqrt())
}

fn index(picture: &Picture, at: IVec2) -> Option<usize> {
    let size = picture.size().as_ivec2();
    (at.min_element() >= 0 && at.cmplt(size).all()).then(|| (at.y * size.x + at.x) as usize)
}

/// Past the edge, the edge goes on.
fn pixel(picture: &Picture, at: IVec2) -> Pixel {
    let at = at.clamp(IVec2::ZERO, picture.size().as_ivec2() - 1).as_uvec2();
    picture.pixel(at.x, at.y).unwrap_or_default()
}

fn brightness(pixel: Pixel) -> f32 {
    (0.3 * f32::from(pixel.r) + 0.59 * f32::from(pixel.g) + 0.11 * f32::from(pixel.b)) / 255.0
}

/// The normal of `height` times `depth`, of any length.
fn sobel(at: IVec2, depth: f32, height: impl Fn(IVec2) -> f32) -> Vec3 {
    let rise = |way: IVec2| {
        let across = |side: i32| height(at + way + way.perp() * side) - height(at - way + way.perp() * side);
        (across(-1) + 2.0 * across(0) + across(1)) / 8.0
    };
    (-depth * vec2(rise(IVec2::X), rise(IVec2::Y))).extend(1.0)
}

/// How far each pixel is from the nearest that is mostly clear or past the edge, exact up to `most`.
fn distances_inside(sprite: &Picture, most: i32) -> Vec<f32> {
    let (width, count) = (sprite.width() as usize, sprite.pixels().len());
    let mut in_column = vec![0; count];
    for (index, pixel) in sprite.pixels().iter().enumerate() {
        let above = index.checked_sub(width).map_or(0, |above| in_column[above]);
        in_column[index] = if pixel.a < 128 { 0 } else { above + 1 };
    }
    for index in (0..count).rev() {
        in_column[index] = in_column[index].min(in_column.get(index + width).unwrap_or(&0) + 1);
    }
    let nearest = |at: IVec2| {
        let through = |aside: i32| {
            let rows: i32 = index(sprite, at + IVec2::X * aside).map_or(0, |index| in_column[index]);
            rows * rows + aside * aside
        };
        ((-most..=most).map(through).fold(most * most, i32::min) as f32).sqrt()
    };
    (0..count).map(|index| nearest(ivec2((index % width) as i32, (index / width) as i32))).collect()
}
