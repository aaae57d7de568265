//! The atlas: stamps baked at boot, and regions that PNGs are patched into as they are needed.

use glowkiln::prelude::*;

use super::sky::Sky;
use crate::bestiary::{ARCHETYPES, BOSSES, Kind, RARITIES};
use crate::palette;

/// The radius that round stamps are baked at.
pub const STAMP: f32 = 32.0;
/// The pixels that an outline adds to a PNG on each side.
const PADDING: u32 = 14;
const SHIP_REGION: u32 = 512;
const MINION_REGION: u32 = 128;
const BOSS_REGION: u32 = 256;
const SHARDS: u64 = 6;

pub struct Art {
    pub font: Font,
    pub sky: Sky,
    pub ship: Craft,
    pub circle: Sprite,
    pub glow: Sprite,
    pub square: Sprite,
    pub star: Sprite,
    pub ring: Sprite,
    pub missile: Sprite,
    pub bullet_glow: Sprite,
    pub bolt: Sprite,
    pub flame: Sprite,
    pub orb: Sprite,
    pub loot_crate: Sprite,
    pub shards: Vec<Sprite>,
    /// Each archetype in every rarity, and then the bosses.
    enemies: Vec<Craft>,
}

/// A region for a PNG of something that flies, painted nose up.
#[derive(Clone, Copy)]
pub struct Craft {
    pub sprite: Sprite,
    side: u32,
    is_asked_for: bool,
}

impl Craft {
    fn new(sprite: Sprite, side: u32) -> Self {
        Self { sprite, side, is_asked_for: false }
    }

    /// Starts loading `assets/FOLDER/NAME.png`. Only the first call counts.
    fn ask_for(&mut self, tick: &mut Tick, folder: &str, name: &str, outline: Outline) {
        if !std::mem::replace(&mut self.is_asked_for, true) {
            let inside = self.side - 2 * PADDING;
            tick.load_into(self.sprite, &format!("assets/{folder}{name}.png"), move |png| {
                png.fitted(inside, inside)?.outlined(outline.padding(PADDING))
            });
        }
    }

    pub fn has_picture(self, atlas: &Atlas) -> bool {
        atlas.region(self.sprite).is_ok_and(|region| region.picture.is_some())
    }

    /// Draws it with its nose along `facing`.
    pub fn draw(self, ctx: &mut Context, at: Vec2, facing: Vec2, radius: f32) {
        let scale = 2.0 * radius / (self.side - 2 * PADDING) as f32;
        ctx.sprite(self.sprite, at).turn(facing.perp().to_angle()).scale(scale);
    }
}

impl Art {
    pub fn bake(boot: &mut Boot) -> Result<Self> {
        let mut triangle = Picture::new(SHIP_REGION, SHIP_REGION)?;
        triangle.draw_shape(
            &Shape::polygon(&[(256.0, 40.0), (430.0, 450.0), (82.0, 450.0)]).fill(palette::THRUST),
        )?;
        let mut ship =
            Craft::new(boot.atlas.reserve_with("ship", SHIP_REGION, SHIP_REGION, triangle)?, SHIP_REGION);
        ship.ask_for(boot, "", "ship", Outline::new(palette::PLAYER).width(5.0).glow(palette::PLAYER));

        let minions = ARCHETYPES.iter().flat_map(|archetype| {
            RARITIES.iter().map(|rarity| (format!("{} {}", rarity.name, archetype.name), MINION_REGION))
        });
        let mut enemies = Vec::new();
        for (name, side) in minions.chain(BOSSES.iter().map(|boss| (boss.name.into(), BOSS_REGION))) {
            enemies.push(Craft::new(boot.atlas.reserve(&name, side, side)?, side));
        }

        // On a large monitor, stamps at the screen's own density would spill onto a second page.
        let density = boot.atlas.density().min(2.0);
        boot.atlas.set_density(density);
        let rims = Sticker::default().outer(Color::BLACK, 5.0 * density).inner(palette::XP, 2.5 * density);
        let loot_crate = boot.emoji("📦", 30.0, wooden_crate())?.stickered(rims);
        let sky = Sky::bake(boot)?;
        let atlas = &mut boot.atlas;
        let shards =
            (0..SHARDS).map(|seed| atlas.add(&format!("shard {seed}"), stamps::shard(seed, STAMP / 2.0)));
        Ok(Self {
            shards: shards.collect::<Result<_, _>>()?,
            font: atlas.add_font(Typeface::sans()),
            circle: atlas.add("circle", stamps::circle(STAMP))?,
            glow: atlas.add("glow", stamps::soft_glow(STAMP))?,
            square: atlas.add("square", stamps::particle_square(STAMP))?,
            star: atlas.add("star", stamps::star(STAMP))?,
            ring: atlas.add("ring", stamps::ring(STAMP, 1.0).glow(4.0))?,
            missile: atlas.add("missile", stamps::missile(STAMP))?,
            bullet_glow: atlas.add("bullet glow", stamps::bullet_glow(STAMP))?,
            bolt: atlas.add("bolt", stamps::neon_bullet(palette::PLAYER, 34.0))?,
            flame: atlas.add("flame", stamps::neon_bullet(palette::THRUST, 2.0 * STAMP))?,
            orb: atlas.add("orb", stamps::xp_orb(8.0))?,
            loot_crate: atlas.add("crate", loot_crate)?,
            sky,
            ship,
            enemies,
        })
    }

    pub fn enemy(&self, kind: Kind) -> Craft {
        self.enemies[slot(kind)]
    }

    /// Loads the picture of an enemy, the first time that one of its kind arrives.
    pub fn meet(&mut self, tick: &mut Tick, kind: Kind) {
        let rim = Outline::new(kind.color());
        let (folder, name, outline) = match kind {
            Kind::Minion { archetype, rarity } => {
                let rim = if rarity == 0 {
                    rim.width(2.5)
                } else {
                    rim.width(2.5 + rarity as f32).glow(kind.color())
                };
                ("enemies/", ARCHETYPES[archetype].name, rim.tint(palette::ENEMY_HULL))
            }
            Kind::Boss(index) => ("bosses/", BOSSES[index].name, rim.glow(kind.color())),
        };
        self.enemies[slot(kind)].ask_for(tick, folder, name, outline);
    }
}

fn slot(kind: Kind) -> usize {
    match kind {
        Kind::Minion { archetype, rarity } => archetype * RARITIES.len() + rarity,
        Kind::Boss(index) => ARCHETYPES.len() * RARITIES.len() + index,
    }
}

/// For a device with no colour emoji.
fn wooden_crate() -> [Shape; 4] {
    let face = |corners: [(f32, f32); 4], rgb| Shape::polygon(&corners).fill(Color::hex(rgb));
    [
        face([(0.0, -14.0), (13.0, -7.0), (0.0, 0.0), (-13.0, -7.0)], 0xf0c088),
        face([(-13.0, -7.0), (0.0, 0.0), (0.0, 14.0), (-13.0, 7.0)], 0xcc9050),
        face([(13.0, -7.0), (0.0, 0.0), (0.0, 14.0), (13.0, 7.0)], 0x986030),
        Shape::polyline(&[(-5.5, -10.0), (6.5, -3.5), (6.5, 2.0)]).stroke(Color::hex(0xfff0d0), 2.5),
    ]
}
