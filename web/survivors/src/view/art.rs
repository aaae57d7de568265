//! The atlas: stamps baked at boot, and regions that PNGs are patched into as they are needed.

use std::f32::consts::FRAC_PI_2;

use glowkiln::prelude::*;

use super::lettering;
use super::sky::Sky;
use crate::bestiary::{ARCHETYPES, BOSSES, Kind, RARITIES};
use crate::palette;
use crate::upgrades::{CARDS, Card, Upgrade};

/// The radius that round stamps are baked at.
pub const STAMP: f32 = 32.0;
/// Keeps them under 128 px, so that they share one shelf of the atlas.
const STAMP_DENSITY: f32 = 1.5;
/// The pixels that an outline adds to a PNG on each side.
const PADDING: u32 = 14;
const SHIP_REGION: u32 = 512;
const MINION_REGION: u32 = 128;
const BOSS_REGION: u32 = 256;
const SHARDS: u64 = 6;
/// The side of a frame in the 4×4 grids that `glowkiln bake` makes from `effects/`.
pub const EFFECT_TILE: u32 = 96;
/// The number of enemy regions.
pub const CRAFTS: usize = ARCHETYPES.len() * RARITIES.len() + BOSSES.len();

pub struct Art {
    pub font: Font,
    pub theme: Theme,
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
    pub sentry_bolt: Sprite,
    pub turret: Sprite,
    pub shards: Vec<Sprite>,
    /// In the order of `CARDS`.
    pub icons: Vec<Sprite>,
    pub explosion: Vec<Sprite>,
    pub shockwave: Vec<Sprite>,
    pub shield: Vec<Sprite>,
    /// Each archetype in every rarity, and then the bosses.
    pub enemies: Vec<Craft>,
}

/// A region for a PNG of something that flies, painted nose up.
#[derive(Clone, Copy)]
pub struct Craft {
    pub sprite: Sprite,
    side: u32,
    /// For each unit of radius.
    scale: f32,
    is_asked_for: bool,
}

impl Craft {
    fn new(sprite: Sprite, side: u32) -> Self {
        Self { sprite, side, scale: 2.0 / (side - 2 * PADDING) as f32, is_asked_for: false }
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

    /// Draws it with its nose at the angle `heading`.
    #[inline(always)]
    pub fn draw(self, ctx: &mut Context, at: Vec2, heading: f32, radius: f32) {
        ctx.sprite(self.sprite, at).turn(heading + FRAC_PI_2).scale(radius * self.scale);
    }
}

/// Draws a stamp. One copy of the sprite code, shared by all but the swarm, keeps the download small.
#[inline(never)]
pub fn stamp(ctx: &mut Context, sprite: Sprite, at: Vec2, angle: f32, scale: Vec2, tint: Color) {
    ctx.sprite(sprite, at).turn(angle).stretch(scale).tint(tint);
}

/// Draws one of the round stamps with a radius.
pub fn dot(ctx: &mut Context, sprite: Sprite, at: Vec2, radius: f32, tint: Color) {
    stamp(ctx, sprite, at, 0.0, Vec2::splat(radius / STAMP), tint);
}

impl Art {
    pub fn bake(boot: &mut Boot) -> Result<Self> {
        // On a large monitor, stamps at the screen's own density would spill onto a second page.
        let density = boot.atlas.density().min(2.0);
        boot.atlas.set_density(density);

        let mut triangle = Picture::new(SHIP_REGION, SHIP_REGION)?;
        triangle.draw_shape(
            &Shape::polygon(&[(256.0, 40.0), (430.0, 450.0), (82.0, 450.0)]).fill(palette::THRUST),
        )?;
        let mut ship =
            Craft::new(boot.atlas.reserve_with("ship", SHIP_REGION, SHIP_REGION, triangle)?, SHIP_REGION);
        ship.ask_for(boot, "", "ship", Outline::new(palette::PLAYER).width(5.0).glow(palette::PLAYER));

        // The tallest pictures go first, beside the ship, which lets everything fit on one page.
        let sky = Sky::bake(boot)?;
        let explosion = frames(boot, "explosion")?;
        let (shockwave, shield) = (frames(boot, "shockwave")?, frames(boot, "force-shield")?);

        let minions = ARCHETYPES.iter().flat_map(|archetype| {
            RARITIES.iter().map(|rarity| (format!("{} {}", rarity.name, archetype.name), MINION_REGION))
        });
        let mut enemies = Vec::new();
        for (name, side) in minions.chain(BOSSES.iter().map(|boss| (boss.name.into(), BOSS_REGION))) {
            enemies.push(Craft::new(boot.atlas.reserve(&name, side, side)?, side));
        }

        let rims = Sticker::default().outer(Color::BLACK, 5.0 * density).inner(palette::XP, 2.5 * density);
        let loot_crate = boot.emoji("📦", 30.0, wooden_crate())?.stickered(rims);
        let atlas = &mut boot.atlas;
        let font = atlas.add_font(lettering::typeface());
        let icons = CARDS.iter().map(|card| atlas.add(card.name, icon(card))).collect::<Result<_, _>>()?;
        let shards =
            (0..SHARDS).map(|seed| atlas.add(&format!("shard {seed}"), stamps::shard(seed, STAMP / 2.0)));
        Ok(Self {
            shards: shards.collect::<Result<_, _>>()?,
            sentry_bolt: atlas.add("sentry bolt", stamps::neon_bullet(Upgrade::Sentry.card().color, 24.0))?,
            turret: atlas.add("turret", turret())?,
            theme: theme(font),
            font,
            icons,
            explosion,
            shockwave,
            shield,
            circle: atlas.add("circle", stamps::circle(STAMP).bake(STAMP_DENSITY))?,
            glow: atlas.add("glow", stamps::soft_glow(STAMP).bake(STAMP_DENSITY))?,
            square: atlas.add("square", stamps::particle_square(STAMP).bake(STAMP_DENSITY))?,
            star: atlas.add("star", stamps::star(STAMP).bake(STAMP_DENSITY))?,
            ring: atlas.add("ring", stamps::ring(STAMP, 1.0).glow(4.0).bake(STAMP_DENSITY))?,
            missile: atlas.add("missile", stamps::missile(STAMP))?,
            bullet_glow: atlas.add("bullet glow", stamps::bullet_glow(STAMP).bake(STAMP_DENSITY))?,
            bolt: atlas.add("bolt", stamps::neon_bullet(palette::PLAYER, 34.0))?,
            flame: atlas
                .add("flame", stamps::neon_bullet(palette::THRUST, 2.0 * STAMP).bake(STAMP_DENSITY))?,
            orb: atlas.add("orb", stamps::xp_orb(8.0))?,
            loot_crate: atlas.add("crate", loot_crate)?,
            sky,
            ship,
            enemies,
        })
    }

    /// Loads the picture of an enemy, the first time that one of its kind arrives.
    pub fn meet(&mut self, tick: &mut Tick, kind: Kind) {
        let rim = Outline::new(kind.color());
        let (folder, name, outline) = match kind {
            Kind::Minion { archetype, rarity } => {
                let rim = if rarity == 0 {
                    rim.width(3.0)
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

/// Where a kind is in [`Art::enemies`].
#[inline]
pub fn slot(kind: Kind) -> usize {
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

fn frames(boot: &mut Boot, name: &str) -> Result<Vec<Sprite>> {
    let grid = boot.atlas.reserve(name, 4 * EFFECT_TILE, 4 * EFFECT_TILE)?;
    boot.load(grid, &format!("assets/effects/{name}.png"));
    Ok(boot.atlas.grid(grid, EFFECT_TILE, EFFECT_TILE)?)
}

/// A white gun that points along the x axis, and turns about the middle of its base.
fn turret() -> [Shape; 3] {
    let steel =
        Gradient::linear((0.0, -9.0), (0.0, 9.0)).stop(0.0, Color::WHITE).stop(1.0, Color::hex(0x707890));
    [
        Shape::rect(Rect::new(0.0, -3.0, 24.0, 6.0))
            .fill(steel.clone())
            .stroke(palette::SPACE, 1.2)
            .pivot(Vec2::ZERO),
        Shape::circle(9.0).fill(steel).stroke(palette::SPACE, 1.5),
        Shape::circle(4.0).fill(Color::WHITE).stroke(palette::SPACE, 1.5),
    ]
}

fn icon(card: &Card) -> [Shape; 2] {
    let place = Affine2::from_scale_angle_translation(Vec2::splat(2.2), 0.0, Vec2::splat(-8.8));
    [
        Shape::regular(6, 18.0).fill(palette::SPACE.mix(card.color, 0.16)).stroke(card.color, 1.5),
        Shape::new(lettering::strokes(card.icon).transformed(place)).stroke(card.color, 2.2),
    ]
}

fn theme(font: Font) -> Theme {
    let mut theme = Theme::smooth_in(font).accent(palette::PLAYER);
    theme.colors.panel = Color::hex(0x120f30);
    theme.colors.raised = Color::hex(0x262056);
    theme.colors.edge = Color::hex(0x5848b8);
    theme.sizes.small = 15.0;
    theme.sizes.text = 19.0;
    theme.sizes.row = 46.0;
    theme.sizes.gap = 8.0;
    theme
}
