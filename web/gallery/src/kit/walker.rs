//! A small figure in a red hood, with a lantern.

use super::*;

const BODY: [&str; 14] = [
    "....wrr.......",
    "...wrrarr.....",
    "..wrrrraar....",
    ".wwrrrrrrar...",
    ".w.wrwwwwwr...",
    "...wrwpkpk....",
    "...wrwpppp....",
    "....wwrrrw....",
    "...wwrrgrr....",
    "..wwrrrrarpkk.",
    "..wwrrwrar..k.",
    ".wwrrrwrrr.ggg",
    ".wwrrwwrrr.gcg",
    "wwwwww.www.aaa",
];
/// Each frame's legs. The body rises a pixel as they pass.
const LEGS: [&[&str]; 4] = [
    &["...kk...kk....", "..kb.....kb...", "..bb.....bbb.."],
    &["....kk.kk.....", "...bk..kk.....", "...b...kb.....", ".......bbb...."],
    &["....kk.kk.....", "...kb...kb....", "...bb...bbb..."],
    &[".....kkkk.....", ".....kk.kb....", ".....kb.bb....", ".....bbb......"],
];
const SPEED: f32 = 30.0;

/// Four frames of walking to the right, each 14 by 18.
pub fn walk_cycle() -> [Picture; 4] {
    LEGS.map(|legs| {
        standing(paint(14, 18, |x, y| {
            let row = legs.iter().rev().chain(BODY.iter().rev()).nth(17 - y as usize)?;
            let ink = "wragcpkb".bytes().position(|letter| letter == row.as_bytes()[x as usize])?;
            Some([WINE, SCARLET, AMBER, GOLD, CREAM, PEACH, PEAT, CLAY][ink])
        }))
    })
}

/// The figure, walking.
pub struct Walker {
    /// The frames of [`walk_cycle`].
    pub frames: [Sprite; 4],
    /// Where its feet are.
    pub at: Vec2,
    /// 1 to the right, or -1.
    pub facing: f32,
    /// How far it has walked since it last stood still.
    walked: f32,
}

impl Walker {
    /// Standing on the ground, left of the middle.
    pub fn new(boot: &mut Boot) -> Result<Self> {
        let mut names = ["walk 0", "walk 1", "walk 2", "walk 3"].into_iter();
        let [a, b, c, d] = walk_cycle().map(|frame| boot.atlas.add(names.next().unwrap_or_default(), frame));
        Ok(Self { frames: [a?, b?, c?, d?], at: vec2(56.0, GROUND), facing: 1.0, walked: 0.0 })
    }

    /// Puts its feet somewhere else.
    pub fn standing_at(self, at: Vec2) -> Self {
        Self { at, ..self }
    }

    /// Walks along the ground toward a finger, or to and fro.
    pub fn update(&mut self, tick: &Tick) {
        let strolling = if (self.at.x - 96.0) * self.facing > 64.0 { -self.facing } else { self.facing };
        let x = touch(tick).map_or(self.at.x + strolling * 9.0, |touch| touch.x);
        self.walk_to(vec2(x, self.at.y), tick.dt);
    }

    /// Walks toward `target` for `dt` seconds.
    pub fn walk_to(&mut self, target: Vec2, dt: f32) {
        let stride = (target - self.at).clamp_length_max(SPEED * dt);
        self.at += stride;
        self.walked = if stride.length() > 0.01 { self.walked + stride.length() } else { 0.0 };
        if stride.x.abs() > 0.01 {
            self.facing = stride.x.signum();
        }
    }

    /// The frame to draw now.
    pub fn sprite(&self) -> Sprite {
        self.frames[(self.walked / 4.0 + 2.0) as usize % 4]
    }

    /// Where the lantern hangs.
    pub fn lantern(&self) -> Vec2 {
        self.at + vec2(5.5 * self.facing, -5.0)
    }

    /// Draws it.
    pub fn draw(&self, ctx: &mut Context) {
        ctx.sprite(self.sprite(), self.at).stretch(vec2(self.facing, 1.0));
    }
}
