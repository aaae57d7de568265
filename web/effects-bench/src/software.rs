//! Single effects over a plain 320×180 scene on the software renderer, to find what each costs.

use glowkiln::prelude::*;
use glowkiln_soft::SoftRenderer;
use wasm_bindgen::prelude::wasm_bindgen;

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const LOWER_THIRD: Rect = Rect::new(0.0, 120.0, 320.0, 60.0);
const INKS: [u32; 8] = [0x0d0b1e, 0x2e2a5a, 0x27589a, 0x2b7354, 0x8c5440, 0x9498b2, 0xf5822e, 0xfff4dc];

type Draw = Box<dyn FnMut(&mut Context)>;

/// The effects, each with a name for the table.
#[wasm_bindgen]
pub struct SoftwareEffects {
    ctx: Context,
    renderer: SoftRenderer,
    scenery: Sprite,
    effects: Vec<(&'static str, Draw)>,
    time: f64,
}

#[wasm_bindgen]
impl SoftwareEffects {
    /// Sets every effect up.
    #[wasm_bindgen(constructor)]
    pub fn new() -> std::result::Result<Self, String> {
        Self::set_up().map_err(|error| error.message().into())
    }

    fn set_up() -> Result<Self> {
        let mut atlas = Atlas::default();
        let ink_at = |x: u32, y: u32| {
            Color::hex(INKS[hash::cell(0, x as i32 / 4, y as i32 / 4) as usize % 8]).premultiplied()
        };
        let scenery = atlas.add("scenery", Picture::from_fn(320, 180, ink_at))?;
        let effects = effects(&mut atlas)?;
        Ok(Self { ctx: Context::new(atlas), renderer: SoftRenderer::new(), scenery, effects, time: 0.0 })
    }

    /// The name of an effect, if there are that many. The first is none at all.
    pub fn name(&self, effect: usize) -> Option<String> {
        self.effects.get(effect).map(|effect| effect.0.into())
    }

    /// Draws this many frames of the scene with an effect.
    pub fn draw(&mut self, effect: usize, frames: u32) {
        let screen =
            Screen::new(Scaling::Pixels(uvec2(320, 180), PixelFit::Whole), Surface::new(SCREEN.size(), 1.0));
        for _ in 0..frames {
            self.time += 1.0 / 60.0;
            self.ctx.begin(&screen, Color::BLACK, Moment { time: self.time, between_steps: 1.0 });
            self.ctx.draw_image(self.scenery, 0.0, 0.0);
            self.effects[effect].1(&mut self.ctx);
            self.renderer.render(&self.ctx.end());
        }
    }
}

fn effects(atlas: &mut Atlas) -> Result<Vec<(&'static str, Draw)>> {
    let (palette, inks, wind) = (Palette::hex(&INKS)?, INKS.map(Color::hex), Wind::default());
    let darker = Wash::Steps(palette.clone(), -1);
    let (water, wading) = (Water::new(darker.clone()), Water::new(darker.clone()));
    let (fog, shadows) = (Fog::new(1, Wash::Dither(inks[5])), CloudShadows::new(1, darker.clone()));
    let (rays, swell) = (GodRays::new(1, Wash::Steps(palette.clone(), 2)), Displacement::new(1));
    let vignette = Finishes { vignette: 1.0, ..Finishes::new(darker) };
    let finishes =
        Finishes { scanlines: 0.5, grain: 0.3, aberration: 2.0, curvature: 0.1, ..vignette.clone() };
    let (fall, caustics) = (Waterfall::new(atlas, "fall", 1, &inks)?, Caustics::new(atlas, "net", 1, &inks)?);
    let (bloom, iris) = (PaletteBloom::new(&palette), Transition::iris(SCREEN.center()));
    let mut grass = Grass::new(1, LOWER_THIRD, &inks)?;
    grass.sow(Rect::new(0.0, 140.0, 320.0, 40.0), 1000, 16.0);
    let fireflies = |ctx: &mut Context| Fireflies::default().draw(ctx, SCREEN);
    let figure = |ctx: &mut Context| ctx.fill_rect(100.0, 120.0, 16.0, 24.0);
    Ok(vec![
        ("none", Box::new(|_| {})),
        ("water, a third", Box::new(move |ctx| water.reflect(ctx, LOWER_THIRD))),
        (
            "figures in water",
            Box::new(move |ctx| wading.reflect_figures(ctx, |ctx| ctx.fill(Color::WHITE), figure)),
        ),
        ("refraction by rows", Box::new(|ctx| Ripple::WATER.refract(ctx, SCREEN))),
        ("refraction by a map", Box::new(move |ctx| swell.refract(ctx, SCREEN))),
        ("caustics, a third", Box::new(move |ctx| caustics.draw(ctx, LOWER_THIRD))),
        ("waterfall, 30x100", Box::new(move |ctx| fall.draw(ctx, Rect::new(90.0, 20.0, 30.0, 100.0)))),
        ("rain", Box::new(move |ctx| Rain::default().draw_onto(ctx, wind, |_| 160.0))),
        ("snow", Box::new(move |ctx| Snow::default().draw(ctx, wind))),
        ("fireflies", Box::new(fireflies)),
        ("fog, a third", Box::new(move |ctx| fog.draw(ctx, LOWER_THIRD, wind))),
        ("cloud shadows", Box::new(move |ctx| shadows.draw(ctx, wind))),
        ("god rays", Box::new(move |ctx| rays.draw(ctx, SCREEN))),
        (
            "1,000 blades of grass",
            Box::new(move |ctx| {
                grass.step(1.0 / 60.0, 20.0, &[SCREEN.center()]);
                grass.draw(ctx);
            }),
        ),
        ("vignette", Box::new(move |ctx| vignette.draw(ctx))),
        ("five finishes", Box::new(move |ctx| finishes.draw(ctx))),
        (
            "fireflies in palette bloom",
            Box::new(move |ctx| {
                fireflies(ctx);
                bloom.draw(ctx);
            }),
        ),
        ("iris", Box::new(move |ctx| iris.draw(ctx, 0.5))),
    ])
}
