//! CSS colours, palette files and PNGs.

use glowkiln::prelude::*;

use crate::aseprite_writer::zipped;
use crate::stage::{digest, motley, show, stage};
use crate::{Dice, damage};

const COLORS: [&str; 10] = [
    "#ff8020",
    "#1234",
    "rebeccapurple",
    "rgba(1, 2, 3, 0.5)",
    "hsl(120deg 50% 50% / 10%)",
    "hwb(1turn 1% 2%)",
    "oklch(0.5 0.1 200)",
    "lab(50 20 30)",
    "rgb(from red calc(r * 2) g b / alpha)",
    "color(display-p3 1 0 0)",
];
const PALETTES: [&str; 3] = [
    include_str!("../../samples/inks.gpl"),
    include_str!("../../samples/inks.hex"),
    include_str!("../../samples/inks.pal"),
];

pub fn color(dice: &mut Dice) -> Vec<u8> {
    let sample = dice.pick(&COLORS);
    damage::text(dice, sample)
}

pub fn read_color(file: &[u8]) -> Result<u64> {
    Ok(digest(str::from_utf8(file)?.parse::<Color>()?))
}

pub fn palette(dice: &mut Dice) -> Vec<u8> {
    match PALETTES.get(dice.below(4)) {
        Some(sample) => damage::text(dice, sample),
        None => png(dice),
    }
}

pub fn read_palette(file: &[u8]) -> Result<u64> {
    let palette = glowkiln::world::read_palette("inks", file)?;
    let ramps: Vec<_> = palette.inks().map(|ink| palette.ramp(ink)).collect();
    let mut game = stage().start()?;
    let sprite = game.tick().atlas.add("inks", motley(8, 8)?.indexed_dithered(&palette))?;
    let picture = show(&mut game, move |ctx| {
        ctx.set_palette(&palette.swap().faded(0.5));
        ctx.draw_image(sprite, 0.0, 0.0);
        ctx.lock_palette_dithered(&palette);
    })?;
    Ok(digest((ramps, picture.as_bytes())))
}

/// A PNG of any colour type and depth, perhaps the first frame of an animation, with sound checksums.
pub fn png(dice: &mut Dice) -> Vec<u8> {
    let kinds = [(0, 1, 1), (0, 16, 1), (2, 8, 3), (3, 2, 1), (3, 8, 1), (4, 8, 2), (6, 8, 4), (6, 16, 4)];
    let (kind, depth, channels) = dice.pick(&kinds);
    let size = [0, 0, 0, 8, 0, 0, 0, 4];
    let row = (0..depth * channels).map(|byte| byte % 3);
    let mut rows: Vec<u8> = (0..4).flat_map(|filter| [filter].into_iter().chain(row.clone())).collect();
    damage::bytes_in_place(dice, &mut rows);
    let mut chunks = vec![[b"IHDR", &size[..], &[depth, kind, 0, 0, 0]].concat()];
    if kind == 3 {
        chunks.extend([b"PLTEabcdefghi".to_vec(), b"tRNS\0\x80".to_vec()]);
    }
    if dice.chance(0.3) {
        chunks.extend([b"acTL\0\0\0\x01\0\0\0\0".to_vec(), [b"fcTL\0\0\0\0", &size[..], &[0; 14]].concat()]);
    }
    chunks.extend([[b"IDAT", &zipped(&rows)[..]].concat(), b"IEND".to_vec()]);
    dice.steps(2, |dice| damage::records(dice, &mut chunks));
    let framed = chunks.iter().flat_map(|chunk| {
        let mut checksum = flate2::Crc::new();
        checksum.update(chunk);
        [&(chunk.len().saturating_sub(4) as u32).to_be_bytes(), &chunk[..], &checksum.sum().to_be_bytes()]
            .concat()
    });
    b"\x89PNG\r\n\x1a\n".iter().copied().chain(framed).collect()
}

pub fn load_png(file: &[u8]) -> Result<u64> {
    let mut game = stage().file("a.png", file).start()?;
    let sprite = game.tick().atlas.reserve("a", 6, 6)?;
    game.tick().load(sprite, "a.png").exact();
    game.step()?;
    game.tick().take_load_error().map_or(Ok(()), Err)?;
    Ok(digest(show(&mut game, move |ctx| ctx.draw_image(sprite, 0.0, 0.0))?.as_bytes()))
}
