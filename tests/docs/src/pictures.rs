//! Checks a picture in `docs/images` against the example beside it. `GLOWKILN_BLESS=1` rewrites it.

use glowkiln::prelude::*;

type Draw = Box<dyn Fn(&mut Context)>;

struct Example(Draw);

impl Game for Example {
    fn boot(_: &mut Boot) -> Result<Self> {
        Ok(Self(Box::new(|_| {})))
    }

    fn draw(&self, ctx: &mut Context) {
        self.0(ctx);
    }
}

/// Checks `name.png` against what the function that `boot` returns draws, half a second later. Files are the starter's.
pub fn picture<D: Fn(&mut Context) + 'static>(
    name: &str,
    [width, height]: [u32; 2],
    boot: impl FnOnce(&mut Boot) -> Result<D>,
) -> Result<()> {
    let config = Config::fit(width, height).background(Color::hex(0x16142e));
    let mut example =
        Headless::<Example>::setup(config).folder("../../crates/glowkiln-cli/starter").start()?;
    example.with(|example, tick| boot(tick).map(|draw| example.0 = Box::new(draw)))?;
    example.run(30)?;
    check(name, &mut example);
    Ok(())
}

/// Checks `name.png` against a whole game's frame.
pub fn check<G: Game>(name: &str, game: &mut Headless<G>) {
    game.assert_picture(format!("../../docs/images/{name}.png"));
}
