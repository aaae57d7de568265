//! A pond in a meadow, seen from above.

use super::*;

/// Water with a sandy rim and an islet, among trees.
pub struct Pond {
    /// The land and the water.
    pub ground: Sprite,
    /// The water alone, as a mask.
    pub water: Sprite,
    /// What stands around it, and where, from the back to the front.
    pub props: Vec<(Sprite, Vec2)>,
}

impl Pond {
    /// Paints it.
    pub fn new(boot: &mut Boot) -> Result<Self> {
        let meadow = meadow();
        let ground = paint(SIZE.x, SIZE.y, |x, y| {
            let depth = depth(x, y) + 0.8 * (bayer(x, y) - 0.5) * f32::from(depth(x, y) > 2.0);
            Some(match depth {
                9.0.. => OCEAN,
                0.0.. => AZURE,
                -1.5.. => OCHRE,
                _ if depth + 2.0 * chance(51, x, y / 2) > -4.0 => PEACH,
                _ if depth > -6.5 => MOSS,
                _ => meadow.pixel(x as u32 % 64, y as u32 % 64)?.color(),
            })
        });
        let water = paint(SIZE.x, SIZE.y, |x, y| (depth(x, y) >= 0.0).then_some(CREAM));
        let props = [
            ("pond arch", arch(), vec2(104.0, 46.0)),
            ("pond oak", oak(5), vec2(24.0, 54.0)),
            ("pond pine", pine(49), vec2(174.0, 52.0)),
            ("pond pillar", pillar(20), vec2(140.0, 84.0)),
            ("pond boulder", boulder(), vec2(12.0, 112.0)),
            ("pond bush", bush(3), vec2(178.0, 126.0)),
        ];
        let props = props.into_iter().map(|(name, picture, at)| Ok((boot.atlas.add(name, picture)?, at)));
        let props = props.collect::<Result<_>>()?;
        Ok(Self {
            props,
            ground: boot.atlas.add("pond", ground)?,
            water: boot.atlas.add("pond water", water)?,
        })
    }

    /// Whether a pixel is water.
    pub fn is_water(at: IVec2) -> bool {
        depth(at.x, at.y) >= 0.0
    }

    /// Draws the land and the water.
    pub fn draw_ground(&self, ctx: &mut Context) {
        ctx.draw_image(self.ground, 0.0, 0.0);
    }

    /// Draws the trees and the ruins.
    pub fn draw_props(&self, ctx: &mut Context) {
        for &(prop, at) in &self.props {
            ctx.sprite(prop, at);
        }
    }
}

/// About how many pixels from the shore, and below 0 on land.
fn depth(x: i32, y: i32) -> f32 {
    let at = ivec2(x, y).as_vec2();
    let basin = 34.0 - ((at - vec2(98.0, 83.0)) * vec2(0.42, 1.0)).length();
    let islet = ((at - vec2(140.0, 82.0)) * vec2(0.6, 1.0)).length() - 7.0;
    basin.min(islet) + 11.0 * (noise(50, x, y, (7, 6)) - 0.5)
}
