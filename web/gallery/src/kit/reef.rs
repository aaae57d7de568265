//! The ruin, sunken.

use super::*;

/// A sea bed with weed, fish and old stone, as large as the screen. The sand begins at about row 96.
pub fn reef() -> Picture {
    const FISH: [&str; 5] = ["...aaa..", "a.aagga.", "aaaaagka", "r.raaaa.", "...rr..."];
    let stones = [(arch(), ivec2(112, 50)), (pillar(38), ivec2(52, 64)), (boulder(), ivec2(84, 98))];
    let shoal = [ivec2(22, 40), ivec2(36, 33), ivec2(38, 47), ivec2(84, 56), ivec2(150, 24), ivec2(163, 31)];
    paint(SIZE.x, SIZE.y, |x, y| {
        let fish = shoal.iter().find_map(|corner| {
            let letter = FISH.get((y - corner.y) as usize)?.as_bytes().get((x - corner.x) as usize)?;
            Some([AMBER, GOLD, SCARLET, INK]["agrk".bytes().position(|known| known == *letter)?])
        });
        let weed = [6, 14, 21, 40, 74, 104, 166, 176, 185].into_iter().find_map(|root| {
            let (up, height) = (110 - y, 22 + (chance(60, root, 0) * 40.0) as i32);
            let across = x - root - (2.5 * libm::sinf((up + root) as f32 * 0.24)) as i32;
            let is_on = (0..height).contains(&up)
                && (0..=i32::from(up < height - 5) + i32::from(up % 7 < 3)).contains(&across);
            is_on.then(|| GREENS[1 + across as usize])
        });
        let stone = stones.iter().find_map(|(picture, corner)| {
            picture
                .pixel((x - corner.x) as u32, (y - corner.y) as u32)
                .filter(|pixel| pixel.a > 0)
                .map(Pixel::color)
        });
        let dither = bayer(x, y) - 0.5;
        let bed = y as f32 - 90.0 - 12.0 * noise(61, x, 0, (4, 1));
        let water = match () {
            () if bed > 0.0 => tone(&[OCEAN, NAVY], bed / 44.0 + 0.7 * noise(62, x, y, (7, 22)) - 0.25),
            () if y as f32 > 44.0 + 56.0 * noise(63, x, 0, (6, 1)) => MIDNIGHT,
            () => tone(&[AZURE, OCEAN, OCEAN, NAVY], y as f32 / 70.0 + 0.12 * dither),
        };
        fish.or(weed).or(stone).or(Some(water))
    })
}
