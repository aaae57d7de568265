//! A game that draws whatever it is given, and pictures to give it.

use std::hash::{DefaultHasher, Hash, Hasher};

use glowkiln::HeadlessSetup;
use glowkiln::prelude::*;

pub const RED: Color = Color::hex(0xff0000);
pub const BLUE: Color = Color::hex(0x0000ff);
pub static SHADER: Shader = Shader::new("plain.glsl", "vec4 shade(vec2 position) { return vec4(1.0); }");

pub struct Stage(Box<dyn Fn(&mut Context)>);

impl Game for Stage {
    fn boot(_: &mut Boot) -> Result<Self> {
        Ok(Self(Box::new(|_| {})))
    }

    fn draw(&self, ctx: &mut Context) {
        (self.0)(ctx);
    }
}

/// A small stage whose only files are those that it is given.
pub fn stage() -> HeadlessSetup<Stage> {
    Headless::setup(Config::fit(24, 24)).folder("no-such-folder")
}

pub fn show(game: &mut Headless<Stage>, draw: impl Fn(&mut Context) + 'static) -> Result<Picture> {
    game.with(|stage, _| stage.0 = Box::new(draw));
    game.picture()
}

/// How many quads `draw` makes.
pub fn quads(draw: impl Fn(&mut Context) + 'static) -> Result<u32> {
    let mut game = stage().start()?;
    show(&mut game, draw)?;
    Ok(game.tick().stats().render.quads)
}

/// A picture whose pixels differ, with some that are clear.
pub fn motley(width: u32, height: u32) -> Result<Picture, PaintError> {
    let color =
        |x, y| Color::rgba((x * 16) as u8, (y * 16) as u8, 200, if (x + y) % 5 == 0 { 0 } else { 255 });
    Picture::from_fn(width, height, |x, y| color(x, y).premultiplied())
}

/// Tells one result from another.
pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
