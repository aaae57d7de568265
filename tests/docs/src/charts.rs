//! The pictures of what has no look of its own: curves, sounds and saves.

use glowkiln::prelude::*;

use crate::picture;

const CYAN: Color = Color::hex(0x4df0ff);

/// Pairs each item of a module or a type with its name.
macro_rules! named {
    ($owner:ident: $($name:ident)*) => { [$((stringify!($name), $owner::$name as _)),*] };
}

pub fn caption(ctx: &mut Context, font: Font, text: &str, x: f32, y: f32) {
    ctx.set_fill_style(Color::WHITE);
    ctx.set_font(font, 14.0);
    ctx.fill_text(text, x, y);
}

#[test]
fn the_chart_of_curves_is_todays() -> Result<()> {
    type Curve = fn(f32) -> f32;
    let curves: [(&str, Curve); _] = named!(ease:
        linear in_quad out_quad in_cubic out_cubic in_out in_out_sine in_back out_back out_elastic out_bounce);
    picture("easing", [660, 260], |boot| {
        let font = boot.atlas.add_font(Typeface::sans());
        Ok(move |ctx: &mut Context| {
            ctx.set_stroke_style(CYAN);
            ctx.set_line_width(2.0);
            ctx.set_line_cap(LineCap::Round);
            for (index, (name, curve)) in (0..).zip(curves) {
                let area =
                    Rect::at(ivec2(15 + index % 6 * 110, 18 + index / 6 * 136).as_vec2(), vec2(80.0, 64.0));
                let point = |step: u8| {
                    let time = f32::from(step) / 80.0;
                    area.min() + area.size() * vec2(time, 1.0 - curve(time))
                };
                ctx.set_fill_style(Color::hex(0x28254a));
                ctx.fill_round_rect(area, 2.0);
                (0..80).for_each(|step| ctx.line(point(step), point(step + 1)));
                caption(ctx, font, name, area.x, area.bottom() + 23.0);
            }
        })
    })
}

#[test]
fn the_chart_of_sounds_is_todays() -> Result<()> {
    let synths: [(&str, Synth); _] = named!(Synth: PICKUP EXPLOSION LEVEL_UP WHOOSH);
    picture("sound", [660, 130], |boot| {
        let font = boot.atlas.add_font(Typeface::sans());
        Ok(move |ctx: &mut Context| {
            for (left, (name, synth)) in (15..).step_by(162).zip(synths) {
                let samples = synth.compose().unwrap().samples(0);
                ctx.set_fill_style(CYAN);
                for (x, column) in (left..).zip(samples.chunks(samples.len().div_ceil(144))) {
                    let peak = 0.5 + 60.0 * column.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
                    ctx.fill_rect(x as f32, 54.0 - peak, 1.0, 2.0 * peak);
                }
                caption(ctx, font, name, left as f32, 118.0);
            }
        })
    })
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Score(u32);

impl Save for Score {
    const NAME: &'static str = "score";
}

struct Counter;

impl Game for Counter {
    fn boot(_: &mut Boot) -> Result<Self> {
        Ok(Self)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.steps() > 20 && tick.steps().is_multiple_of(6) {
            tick.saved_mut::<Score>().0 += 1;
        }
    }
}

#[test]
fn the_chart_of_saves_is_todays() -> Result<()> {
    const HIDES_AT: usize = 300;
    let storage = MemoryStorage::default();
    let visit = || Headless::<Counter>::setup(Config::fit(1, 1)).storage(&storage).start();
    let (mut playing, mut scores) = (visit()?, Vec::new());
    for frame in 0..=HIDES_AT + 15 {
        if frame < HIDES_AT {
            playing.step()?
        } else {
            playing.set_visible(false)
        }
        scores.push([playing.tick().saved::<Score>().0, visit()?.tick().saved::<Score>().0]);
    }
    picture("saves", [660, 190], |boot| {
        let font = boot.atlas.add_font(Typeface::sans());
        Ok(move |ctx: &mut Context| {
            let x_of = |frame: usize| 14.0 + 2.0 * frame as f32;
            for (series, (name, color)) in
                [("in the game", Color::hex(0xff4da6)), ("in storage", CYAN)].into_iter().enumerate()
            {
                ctx.set_fill_style(color);
                for (frame, score) in scores.iter().enumerate() {
                    let height = 1.0 + 3.0 * score[series] as f32;
                    ctx.fill_rect(x_of(frame), 160.0 - height, 2.0, height);
                }
                let y = 22.0 + 22.0 * series as f32;
                ctx.fill_rect(14.0, y - 10.0, 10.0, 10.0);
                caption(ctx, font, name, 32.0, y);
            }
            for second in 0..5 {
                caption(ctx, font, &format!("{second} s"), x_of(60 * second), 180.0);
            }
            ctx.fill_rect(x_of(HIDES_AT), 6.0, 1.0, 154.0);
            caption(ctx, font, "page hides", x_of(HIDES_AT) - 40.0, 180.0);
        })
    })
}
