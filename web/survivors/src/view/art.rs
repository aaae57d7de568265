//! The atlas: stamps baked at boot, and regions that PNGs are patched into as they are needed.

use std::f32::consts::{FRAC_PI_2, TAU};

use glowkiln::prelude::*;

use super::lettering;
use super::sky::Sky;
use crate::bestiary::{Kind, RARITIES, Traits};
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
    pub blade: Sprite,
    pub shards: Vec<Sprite>,
    /// In the order of `CARDS`.
    pub icons: Vec<Sprite>,
    pub explosion: Vec<Sprite>,
    pub shockwave: Vec<Sprite>,
    pub shield: Vec<Sprite>,
    /// One for each [`Kind`].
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

/// Swings between -1 and 1, at `rate` radians a second.
pub fn wave(ctx: &Context, rate: f32) -> f32 {
    Vec2::from_angle(rate * ctx.moment().time as f32).y
}

pub fn line(ctx: &mut Context, from: Vec2, to: Vec2, width: f32, color: Color) {
    ctx.set_line_width(width.max(0.5));
    ctx.set_stroke_style(color);
    ctx.line(from, to);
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

        let sky = Sky::bake(boot)?;
        let explosion = frames(boot, "explosion")?;
        let (shockwave, shield) = (frames(boot, "shockwave")?, frames(boot, "force-shield")?);

        let mut enemies = Vec::new();
        for kind in Kind::all() {
            let (rank, side) =
                kind.rarity().map_or(("boss", BOSS_REGION), |rarity| (RARITIES[rarity].name, MINION_REGION));
            enemies.push(Craft::new(
                boot.atlas.reserve(&format!("{rank} {}", kind.traits().name), side, side)?,
                side,
            ));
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
            blade: atlas.add("blade", blade())?,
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
        let Traits { name, color, .. } = *kind.traits();
        let rim = Outline::new(color);
        // Hue, brightness and the width of the rim all tell the rarity, so that no one of them has to.
        let (folder, outline) = match kind.rarity() {
            Some(0) => ("enemies/", rim.width(3.0).tint(Color::hex(0xb8a0c8))),
            Some(rarity) => {
                ("enemies/", rim.width(2.5 + rarity as f32).glow(color).tint(color.mix(Color::WHITE, 0.15)))
            }
            None => ("bosses/", rim.glow(color)),
        };
        self.enemies[kind.index()].ask_for(tick, folder, name, outline);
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

/// Three white hooks around a hub.
fn blade() -> Shape {
    let hook = [vec2(5.0, -3.0), vec2(13.0, -2.0), vec2(16.0, 9.0), vec2(9.0, 3.0), vec2(2.0, 4.0)];
    let corners: [Vec2; 15] =
        std::array::from_fn(|index| Vec2::from_angle(TAU / 3.0 * (index / 5) as f32).rotate(hook[index % 5]));
    Shape::polygon(&corners).fill(Color::WHITE).pivot(Vec2::ZERO)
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
    theme.colors.edge = palette::EDGE;
    theme.colors.muted = palette::DIM_TEXT;
    theme.dimming = 0.45;
    theme.sizes.title = 28.0;
    theme.sizes.icon = 42.0;
    theme.sizes.padding = 16.0;
    theme.sizes.panel_width = 366.0;
    theme.sizes.small = 16.0;
    theme.sizes.text = 20.0;
    theme.sizes.row = 48.0;
    theme.sizes.gap = 8.0;
    theme
}
