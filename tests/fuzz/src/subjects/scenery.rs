//! Light, particles, weather, simulations and collision with wild numbers.

use std::cell::RefCell;

use glowkiln::prelude::*;

use crate::Dice;
use crate::dice::one_of;
use crate::stage::{BLUE, RED, motley, show, stage};

const INKS: &[Color] = &[RED, BLUE];

pub fn calls(dice: &mut Dice) -> Result<()> {
    let dice = RefCell::new(dice.fork());
    show(&mut stage().start()?, move |ctx| {
        dice.borrow_mut().steps(3, |dice| match dice.below(5) {
            0 => look(dice, ctx),
            1 => light(dice, ctx),
            2 => weather(dice, ctx),
            3 => simulate(dice, ctx),
            _ => collide(dice),
        });
    })?;
    Ok(())
}

fn solid(cell: IVec2) -> bool {
    (cell.x ^ cell.y) % 3 == 1
}

fn look(dice: &mut Dice, ctx: &mut Context) {
    let [a, b, c, d] = [(); 4].map(|()| dice.number());
    one_of!(
        dice,
        (a, b, c, d),
        [
            ctx.set_camera(Camera::at(vec2(a, b)).zoom(c / 8.0).turn(d)),
            ctx.set_moment(Moment { time: a.into(), between_steps: b }),
        ]
    );
}

fn light(dice: &mut Dice, ctx: &mut Context) {
    let ([a, b, c, d, e], [m, n]) = ([(); 5].map(|()| dice.number()), [(); 2].map(|()| dice.count()));
    let (at, rect, time) = (vec2(a, b), Rect::new(b, c, d, e), f64::from(e));
    let lamp = Lamp::point(at, c, RED).cone(d, e).soft(a).flicker(b, m).height(d);
    let mut lights = Lights::new(BLUE);
    lights.lamps.push(lamp);
    lights.walls.add_rect(rect);
    let grid = LightGrid::new(uvec2(m, n).min(UVec2::splat(99)), d, n / 8, solid);
    one_of!(
        dice,
        (a, b, c, d, e, m, n),
        [
            (lights.draw(ctx), lights.at(vec2(d, e), time)),
            grid.map(|mut grid| (grid.lamps.push(lamp), grid.draw(ctx), grid.at(vec2(c, e), time))),
            Visibility::default().look(at, e, &lights.walls),
            FieldOfView::default().look(at.as_ivec2(), m.min(40), solid),
            DayCycle::default().at(a),
            motley(5, 5).map(|sprite| (NormalMap::bevel(&sprite, a), NormalMap::from_heights(&sprite, b))),
        ]
    );
}

fn weather(dice: &mut Dice, ctx: &mut Context) {
    let ([a, b, c, d, e], m) = ([(); 5].map(|()| dice.number()), dice.count());
    let (at, area, wind) = (vec2(a, b), Rect::new(a, b, c, d), Wind::new(e, a));
    let emitter = Emitter::sparks().speed(a..b).life(c..d).drag(e).rate(b).count(m % 999).floor(c).size(d, e);
    let mut particles = Particles::new(1, 99);
    one_of!(
        dice,
        (a, b, c, d, e, m),
        [
            (particles.burst(&emitter, at), particles.update(c), particles.draw(ctx)),
            (
                particles.stream(&emitter, at, d),
                particles.trail(&emitter, at, vec2(c, d), e),
                particles.draw(ctx)
            ),
            emitter.draw_burst(ctx, m, at, e),
            emitter.draw_stream(ctx, m, at, e.into()),
            Rain { density: c, speed: d, ..Rain::default() }.draw(ctx, wind),
            Snow::new(INKS).draw(ctx, wind),
            Leaves::new(INKS).draw(ctx, area, wind),
            Fireflies::new(INKS).draw(ctx, area),
            Glints::default().draw(ctx, area, |_| true),
            Water { murk: e, reach: a, ..Water::default() }.reflect(ctx, area),
            Ripple { amplitude: e, wavelength: a, speed: b }.refract(ctx, area),
            Finishes { vignette: a, grain: b, aberration: c, curvature: d, ..Finishes::default() }.draw(ctx),
            dice.pick(&[Transition::iris(at), Transition::wipe(at), Transition::mosaic()])
                .draw(ctx, c / 20.0),
            Parallax::new(a).draw(ctx, |ctx| ctx.fill_rect(a, b, c, d)),
        ]
    );
}

fn simulate(dice: &mut Dice, ctx: &mut Context) {
    let ([a, b, c, d, e], [m, n]) = ([(); 5].map(|()| dice.number()), [(); 2].map(|()| dice.count()));
    let (at, cell) = (vec2(a, b), vec2(d, e).as_ivec2());
    one_of!(
        dice,
        (a, b, c, d, e, m, n),
        [
            Fire::new(1, m, n, INKS).map(|mut fire| {
                (fire.wind, fire.flame_height) = (d, e);
                (fire.ignite(at, c), fire.step(), fire.heat(cell), fire.draw(ctx, at))
            }),
            Fluid::new(m, n, INKS).map(|mut fluid| {
                (
                    fluid.add_dye(at, c, d),
                    fluid.push(at, c, vec2(d, e)),
                    fluid.step(e),
                    fluid.step(0.1),
                    fluid.dye(cell),
                )
            }),
            Sand::new(1, m, n).map(|mut sand| (
                sand.pour(at, c, Matter::Water),
                sand.set(cell, Matter::Sand),
                sand.step()
            )),
            Life::new(m, n, "B3/S23", INKS).map(|mut life| {
                (life.sprinkle(&mut Rng::new(1), at, c, d), life.set(cell, true), life.step())
            }),
            motley(m, n)
                .map(|picture| Terrain::new(1, picture).map(|mut land| (land.carve(at, c), land.step(d)))),
            Grass::new(1, Rect::new(0.0, 0.0, 20.0, 20.0), INKS)
                .map(|mut grass| { (grass.sow(Rect::new(a, b, c, d), m % 99, e), grass.step(c, d, &[at])) }),
        ]
    );
}

fn collide(dice: &mut Dice) {
    let [a, b, c, d, e] = [(); 5].map(|()| dice.number());
    let (at, rect, mut grid) = (vec2(e, a), Rect::new(a, b, c, d), SpatialGrid::new(e));
    one_of!(
        dice,
        (a, b, c, d, e),
        [
            slide(rect, at, vec2(4.0, 4.0), solid),
            slide(Rect::new(1.0, 1.0, 2.0, 2.0), at, vec2(c, d), |_| false),
            (
                grid.insert(rect, 0),
                grid.insert(Rect::new(d, c, b, a), 1),
                grid.pairs(|_, _| {}),
                grid.nearest(at, c)
            ),
            (grid.insert(rect, 0), grid.overlapping(Rect::new(e, d, c, b)).count()),
        ]
    );
}
