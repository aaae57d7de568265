//! Paints the game's PNGs from the designs beside this file: `cargo run -p survivors --example art`.

mod design;
mod metal;

use std::fs;
use std::path::{Path as FilePath, PathBuf};

use anyhow::Result;
use design::{Design, Part};
use glowkiln::prelude::{Color, Gradient, Path, Picture, Shape, Vec2};

/// Each set's folder, designs and side in pixels. With 14 px of padding they fill regions of 512, 128 and 256.
const SETS: [(&str, &str, u32); 3] = [
    ("", include_str!("ship.txt"), 484),
    ("enemies", include_str!("enemies.txt"), 100),
    ("bosses", include_str!("bosses.txt"), 228),
];

fn main() -> Result<()> {
    for (path, picture) in pictures()? {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, picture.to_compact_png())?;
        println!("{}", path.display());
    }
    Ok(())
}

fn pictures() -> Result<Vec<(PathBuf, Picture)>> {
    let assets = FilePath::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let mut pictures = Vec::new();
    for (folder, designs, side) in SETS {
        for design in design::read(designs)? {
            pictures
                .push((assets.join(folder).join(&design.name).with_extension("png"), paint(&design, side)?));
        }
    }
    pictures.push((assets.with_file_name("icon.png"), icon(&pictures[0].1)?));
    Ok(pictures)
}

/// The ship, small enough to survive a home screen's round mask.
fn icon(ship: &Picture) -> Result<Picture> {
    let mut icon = Picture::new(512, 512)?;
    icon.fill(Color::hex(0x080718));
    for (radius, rgb) in [(236.0, 0x1a1048), (196.0, 0x2c1878), (150.0, 0x4424a8)] {
        icon.draw_shape(&Shape::new(Path::circle((256.0, 256.0), radius)).fill(Color::hex(rgb)))?;
    }
    icon.draw_picture(&ship.resized(320, 320)?.with_density(1.0), (96.0, 80.0))?;
    Ok(icon)
}

fn paint(design: &Design, side: u32) -> Result<Picture> {
    // Painted at twice the size, which smooths the ridges between facets.
    let mut picture = Picture::new(2 * side, 2 * side)?.with_density(side as f32 / 50.0);
    // Lines stay about a pixel wide on a small sprite, and grow finer than its plates on a large one.
    let line_width = 0.3 + 60.0 / side as f32;
    let mut lights = picture.clone();
    let (accent, middle) = (design.accent, Vec2::splat(50.0));
    for part in &design.parts {
        match part {
            Part::Metal(tone, solid) => metal::paint(&mut picture, design, *tone, solid, line_width),
            Part::Neon(line) => {
                let tube = Shape::polyline(&line.iter().map(|&point| point + middle).collect::<Vec<_>>());
                let width = 3.0 * line_width - 0.3;
                picture.draw_shape(&tube.clone().stroke(Color::hex(0x0a0814), 2.2 * width))?;
                lights.draw_shape(&tube.clone().stroke(accent, width).glow(2.5))?;
                lights.draw_shape(&tube.stroke(accent.mix(Color::WHITE, 0.7), 0.5 * width))?;
            }
            &Part::Core(center, radius) => {
                let disc = |radius| Shape::new(Path::circle(center + middle, radius));
                let heat =
                    Gradient::radial(center + middle, radius).stop(0.35, Color::WHITE).stop(0.9, accent);
                picture.draw_shape(&disc(1.15 * radius + 0.7).fill(Color::hex(0x0a0814)))?;
                lights.draw_shape(&disc(radius).fill(heat).glow(radius + 1.5).glow_color(accent))?;
            }
        }
    }
    // Light stays on the hull, so that the game's outline follows the metal.
    lights.mask(&picture, Vec2::ZERO)?;
    picture.draw_picture(&lights, Vec2::ZERO)?;
    let mut picture = picture.resized(side, side)?;
    // Six bits a channel look the same, and make much smaller files.
    picture.as_bytes_mut().iter_mut().for_each(|byte| *byte = *byte & 0xfc | *byte >> 6);
    Ok(picture)
}

#[cfg(test)]
mod tests {
    use glowkiln::paint::testing::{Tolerance, assert_picture};

    use super::*;

    /// The share of their joint area that two silhouettes both cover.
    fn overlap(a: &Picture, b: &Picture) -> f32 {
        let covered = || a.pixels().iter().zip(b.pixels()).map(|(a, b)| (a.a > 127, b.a > 127));
        covered().filter(|&(a, b)| a && b).count() as f32 / covered().filter(|&(a, b)| a || b).count() as f32
    }

    #[test]
    fn the_committed_pngs_match_their_designs_and_each_has_its_own_silhouette() -> Result<()> {
        let pictures = pictures()?;
        assert_eq!(pictures.len(), 1 + 9 + 17 + 1);
        for (index, (path, picture)) in pictures.iter().enumerate() {
            assert_picture(picture, path, Tolerance::ROUNDING);
            for (other_path, other) in
                pictures[..index].iter().filter(|(_, other)| other.size() == picture.size())
            {
                assert!(
                    overlap(picture, other) < 0.72,
                    "{} is like {}",
                    path.display(),
                    other_path.display()
                );
            }
        }
        Ok(())
    }
}
