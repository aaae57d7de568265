//! Comparing pictures in tests.

use std::fs;
use std::path::Path;

use crate::{Picture, Pixel};

/// How two pictures differ, in steps of a premultiplied channel from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Difference {
    /// The mean over every channel of every pixel.
    pub mean: f32,
    /// The largest in any channel of any pixel.
    pub worst_pixel: u8,
    /// The mean in the worst block of 8×8 pixels, which shows a small missing thing that `mean` hides.
    pub worst_block: f32,
}

/// The largest [`Difference`] that a test accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// The limit on [`Difference::mean`].
    pub mean: f32,
    /// The limit on [`Difference::worst_pixel`].
    pub worst_pixel: u8,
    /// The limit on [`Difference::worst_block`].
    pub worst_block: f32,
}

impl Tolerance {
    /// Every byte the same.
    pub const EXACT: Self = Self { mean: 0.0, worst_pixel: 0, worst_block: 0.0 };
    /// The same but for rounding, as between processors. The default.
    pub const ROUNDING: Self = Self { mean: 0.5, worst_pixel: 8, worst_block: 1.5 };
    /// The same shapes with edges smoothed differently, as between rasterisers.
    pub const EDGES: Self = Self { mean: 1.5, worst_pixel: 255, worst_block: 12.0 };

    /// Whether `difference` is within every limit.
    pub fn allows(self, difference: Difference) -> bool {
        difference.mean <= self.mean
            && difference.worst_pixel <= self.worst_pixel
            && difference.worst_block <= self.worst_block
    }
}

impl Default for Tolerance {
    fn default() -> Self {
        Self::ROUNDING
    }
}

const BLOCK: u32 = 8;

/// Measures how two pictures differ.
///
/// # Panics
/// If their sizes differ.
#[track_caller]
pub fn difference(a: &Picture, b: &Picture) -> Difference {
    assert_eq!(a.size(), b.size(), "the pictures differ in size");
    let columns = a.width().div_ceil(BLOCK);
    let mut blocks = vec![(0_u32, 0_u32); (columns * a.height().div_ceil(BLOCK)) as usize];
    let mut worst_pixel = 0;
    for (index, (&a_pixel, &b_pixel)) in (0..).zip(a.pixels().iter().zip(b.pixels())) {
        let (x, y) = (index % a.width(), index / a.width());
        let (sum, count) = &mut blocks[(y / BLOCK * columns + x / BLOCK) as usize];
        for gap in gaps(a_pixel, b_pixel) {
            worst_pixel = worst_pixel.max(gap);
            *sum += u32::from(gap);
            *count += 1;
        }
    }
    let total: u64 = blocks.iter().map(|&(sum, _)| u64::from(sum)).sum();
    Difference {
        mean: total as f32 / (4 * a.pixels().len()) as f32,
        worst_pixel,
        worst_block: blocks.iter().map(|&(sum, count)| sum as f32 / count as f32).fold(0.0, f32::max),
    }
}

fn gaps(a: Pixel, b: Pixel) -> [u8; 4] {
    [a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b), a.a.abs_diff(b.a)]
}

/// Compares `actual` with the PNG at `reference`; under `cargo test`, a relative path starts at the
/// package's folder. With `GLOWKILN_BLESS=1` it writes the reference instead of failing.
///
/// # Panics
/// If the reference is missing or too different. `NAME.actual.png`, `NAME.expected.png` and
/// `NAME.difference.png` are then left in a `failures` folder beside it.
#[track_caller]
pub fn assert_picture(actual: &Picture, reference: impl AsRef<Path>, tolerance: Tolerance) {
    let reference = reference.as_ref();
    let expected = fs::read(reference).ok().and_then(|file| Picture::from_png(&file).ok());
    let mut evidence = vec![("actual.png", actual.clone())];
    let fault = match &expected {
        None => "is missing or is not a PNG".to_owned(),
        Some(expected) if expected.size() != actual.size() => {
            format!("has the size {}, not {}", expected.size(), actual.size())
        }
        Some(expected) => {
            let found = difference(actual, expected);
            if tolerance.allows(found) {
                return;
            }
            evidence.push(("difference.png", difference_picture(actual, expected)));
            format!("differs by {found:?}, past {tolerance:?}")
        }
    };
    if std::env::var_os("GLOWKILN_BLESS").is_some_and(|value| value == "1") {
        return save(actual, reference);
    }
    evidence.extend(expected.map(|expected| ("expected.png", expected)));
    let failures = reference.with_file_name("failures");
    for (ending, picture) in evidence {
        save(&picture, &failures.join(reference.file_name().unwrap_or_default()).with_extension(ending));
    }
    panic!(
        "{} {fault}. Look in {}; if the new picture is right, run again with GLOWKILN_BLESS=1.",
        reference.display(),
        failures.display()
    );
}

/// Black where the pictures agree, red where they differ a little, white where they differ a lot.
fn difference_picture(a: &Picture, b: &Picture) -> Picture {
    let mut shown = a.clone();
    for (pixel, &other) in shown.pixels_mut().iter_mut().zip(b.pixels()) {
        let gap = gaps(*pixel, other).into_iter().max().unwrap_or(0);
        *pixel = Pixel { r: gap.saturating_mul(16), g: gap, b: gap, a: 255 };
    }
    shown
}

#[track_caller]
fn save(picture: &Picture, path: &Path) {
    let written = path
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, picture.to_compact_png()));
    if let Err(error) = written {
        panic!("cannot write {}: {error}", path.display());
    }
}
