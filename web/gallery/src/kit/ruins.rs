//! Old stonework, and what lies about it.

use super::*;

/// Cut stone with moss and ivy. `block_at` numbers the block at a pixel, if there is one.
fn masonry(width: u32, height: u32, block_at: impl Fn(i32, i32) -> Option<i32>) -> Picture {
    standing(paint(width, height, |x, y| {
        let block = block_at(x, y)?;
        let differs = |dx, dy| block_at(x + dx, y + dy) != Some(block);
        let damp = noise(40, x, 0, (30, 1));
        let hang = ((damp - 0.35) * 14.0 * (0.3 + chance(41, x, 0))) as i32;
        if let Some(depth) = (1..=hang).find(|depth| block_at(x, y - depth).is_none()) {
            return Some([LIME, LEAF, MOSS][(depth as usize / 2).min(2)]);
        }
        Some(match () {
            () if noise(42, x, y, (22, 9)) + 0.2 * chance(43, x, y) > 0.78 => MOSS,
            () if differs(0, 1) || differs(-1, 0) => SLATE,
            () if block_at(x + 1, y).is_none() => MIST,
            () if differs(0, -1) || differs(1, 0) => ASH,
            () if chance(44, block, 0) + 0.5 * noise(45, x, y, (40, 40)) > 0.95 => ASH,
            () => STONE,
        })
    }))
}

/// A gateway with one shoulder fallen, 48 by 54.
pub fn arch() -> Picture {
    masonry(48, 54, |x, y| {
        let from_center = vec2(x as f32 - 23.5, y as f32 - 23.5);
        let (radius, side) = (from_center.length(), from_center.x.abs());
        let course = y.div_euclid(6);
        let brick = (x + course % 2 * 5).div_euclid(10);
        match y {
            ..24 if radius < 12.0 => None,
            ..24 if radius < 20.5 => Some(1000 + (from_center.to_angle() * 2.87) as i32),
            0..24 => ((3..22).contains(&x) && course > brick).then_some(course * 9 + brick),
            24..54 => {
                let plinth = f32::from(!(27..51).contains(&y)) * 1.5;
                (side > 12.0 - plinth && side < 21.0 + plinth)
                    .then_some((y + 3) / 6 * 9 + i32::from((y + 3) / 6 % 2 == 0 && side > 17.0) + 100)
            }
            _ => None,
        }
    })
}

/// A broken column, 14 wide.
pub fn pillar(height: u32) -> Picture {
    masonry(14, height, |x, y| {
        let (up, side) = (height as i32 - 1 - y, (2 * x - 13).abs() / 2);
        match up {
            0..3 if side < 7 => Some(-1),
            3..5 if side < 6 => Some(-2),
            5.. if side < 5 && y >= x / 3 + x % 2 => Some((up + 4) / 9 * 4 + (x + 1) / 3 % 4),
            _ => None,
        }
    })
}

/// A mossy rock, 18 by 10.
pub fn boulder() -> Picture {
    masonry(18, 10, |x, y| {
        let within = vec2(x as f32 - 8.5, y as f32 - 9.0) / vec2(9.0, 9.0);
        (y < 10 && within.length() + 0.2 * within.x * within.y < 0.98).then_some(i32::from(2 * x + y > 25))
    })
}

/// Logs laid for a fire, 22 by 6.
pub fn logs() -> Picture {
    standing(paint(22, 6, |x, y| {
        let side = (2 * x - 21).abs() / 2;
        match y - side / 3 {
            0..2 if side == 10 => Some(OCHRE),
            0 => Some(if side < 4 { AMBER } else { CLAY }),
            1 => Some(if side < 3 { SCARLET } else { BARK }),
            2.. => Some(if chance(46, x, y) < 0.3 && side < 6 { SCARLET } else { PEAT }),
            _ => None,
        }
    }))
}
