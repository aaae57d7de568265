//! The kit put together: a ruin among trees, seen from the side.

use super::*;

/// A whole scene, whose layers can also be drawn one at a time.
pub struct Glade {
    /// The picture from [`sky`].
    pub sky: Sprite,
    /// The picture from [`mountains`].
    pub mountains: Sprite,
    /// The picture from [`forest`].
    pub forest: Sprite,
    /// The picture from [`ground`].
    pub ground: Sprite,
    /// What stands on the ground, and how far across, from the back to the front.
    pub props: Vec<(Sprite, f32)>,
}

impl Glade {
    /// Paints it at [`DUSK`], by [`NIGHT`] or by [`DAY`].
    pub fn new(boot: &mut Boot, mood: &Mood) -> Result<Self> {
        let props = [
            ("tall pine", pine(66), 181.0),
            ("short pine", pine(42), 5.0),
            ("oak", oak(2), 32.0),
            ("arch", arch(), 148.0),
            ("pillar", pillar(22), 74.0),
            ("bush", bush(1), 172.0),
            ("boulder", boulder(), 14.0),
        ];
        let props = props.into_iter().map(|(name, picture, x)| Ok((mood.add(boot, name, picture)?, x)));
        Ok(Self {
            props: props.collect::<Result<_>>()?,
            sky: mood.add_plain(boot, "sky", sky(mood))?,
            mountains: mood.add_plain(boot, "mountains", mountains(mood))?,
            forest: mood.add_plain(boot, "forest", forest(mood))?,
            ground: mood.add(boot, "ground", ground())?,
        })
    }

    /// Every one of its pictures.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        [self.sky, self.mountains, self.forest, self.ground]
            .into_iter()
            .chain(self.props.iter().map(|prop| prop.0))
    }

    /// Draws all of it.
    pub fn draw(&self, ctx: &mut Context) {
        self.draw_backdrop(ctx);
        self.draw_props(ctx);
        self.draw_ground(ctx);
    }

    /// Draws the sky, the mountains and the forest.
    pub fn draw_backdrop(&self, ctx: &mut Context) {
        for layer in [self.sky, self.mountains, self.forest] {
            ctx.fill(Pattern::new(layer));
        }
    }

    /// Draws the trees and the ruins.
    pub fn draw_props(&self, ctx: &mut Context) {
        for &(prop, x) in &self.props {
            ctx.sprite(prop, vec2(x, GROUND));
        }
    }

    /// Draws the ground, as far as can be seen.
    pub fn draw_ground(&self, ctx: &mut Context) {
        ctx.fill(Pattern::new(self.ground).repeat(Repeat::X).offset(vec2(0.0, GROUND - 3.0)));
    }
}
