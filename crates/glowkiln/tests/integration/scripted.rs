//! A game whose behaviour each test supplies.

use glowkiln::HeadlessSetup;
use glowkiln::prelude::*;

pub const RED: Color = Color::hex(0xff0000);
pub const GREEN: Color = Color::hex(0x00ff00);
pub const BLUE: Color = Color::hex(0x0000ff);

type Update = Box<dyn FnOnce(&mut Scripted, &mut Tick)>;

/// Draws `slot` over the whole of its 16×16 screen. That is blue until something is patched in.
pub struct Scripted {
    pub slot: Sprite,
    pub updates: u32,
    pub log: Vec<String>,
    next_update: Option<Update>,
}

impl Game for Scripted {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let slot = boot.atlas.reserve_with("slot", 16, 16, square(16, BLUE))?;
        Ok(Self { slot, updates: 0, log: Vec::new(), next_update: None })
    }

    fn update(&mut self, tick: &mut Tick) {
        self.updates += 1;
        if let Some(update) = self.next_update.take() {
            update(self, tick);
        }
    }

    fn draw(&self, ctx: &mut Context) {
        ctx.sprite(self.slot, vec2(8.0, 8.0));
    }

    fn message(&mut self, message: &str, _: &mut Tick) {
        self.log.push(message.into());
    }

    fn hidden(&mut self, _: &mut Tick) {
        self.log.push("hidden".into());
    }
}

pub fn square(side: u32, color: Color) -> Picture {
    Picture::from_fn(side, side, |_, _| color.premultiplied()).unwrap()
}

pub fn png(side: u32, color: Color) -> Vec<u8> {
    square(side, color).to_png()
}

/// The game, with `red.png` and `green.png` on its server.
pub fn setup() -> HeadlessSetup<Scripted> {
    Headless::setup(Config::fit(16, 16)).file("red.png", png(16, RED)).file("green.png", png(16, GREEN))
}

/// Runs one step, whose update is `update`.
pub fn step_with(
    game: &mut Headless<Scripted>,
    update: impl FnOnce(&mut Scripted, &mut Tick) + 'static,
) -> Result<()> {
    game.with(|scripted, _| scripted.next_update = Some(Box::new(update)));
    game.step()
}

pub fn color_at<G: Game>(game: &mut Headless<G>, x: u32, y: u32) -> Color {
    game.picture().unwrap().pixel(x, y).unwrap().color()
}
