//! Frames of drawing calls with wild numbers, freed handles and unbalanced saves, and changes to the atlas between them.

use std::cell::RefCell;
use std::rc::Rc;

use glowkiln::prelude::*;

use crate::Dice;
use crate::dice::one_of;
use crate::stage::{BLUE, RED, SHADER, Stage, motley, show};

const TEXTS: [&str; 5] = ["", "Hi", "W\n€ a-b\t", "\u{feff}\0𝄞\u{301}", "\n\n  i"];
const PHASES: [Phase; 7] =
    [Phase::Layers, Phase::Scene, Phase::OverLit, Phase::Finish, Phase::Ui, Phase::Present, Phase::Overlay];

/// Every handle that was ever made, freed or not.
struct Handles {
    sprites: Vec<Sprite>,
    fonts: Vec<Font>,
    scopes: Vec<Scope>,
    layers: Vec<Layer>,
}

thread_local! {
    static PALETTE: Palette = Palette::new(&[RED, BLUE, Color::WHITE]).expect("three inks are a palette");
    static TYPEFACE: Typeface = Typeface::sans();
}

pub fn frames(dice: &mut Dice) -> Result<()> {
    let fit = dice.pick(&[PixelFit::Whole, PixelFit::Sharp, PixelFit::Widen]);
    let scaling = dice.pick(&[Scaling::Fit(vec2(24.0, 20.0)), Scaling::Pixels(uvec2(12, 10), fit)]);
    let limits = AtlasLimits { page_size: dice.pick(&[64, 256]), max_bytes: 1 << 20 };
    dice.say(format_args!("{scaling:?} {limits:?}"));
    let mut game =
        Headless::<Stage>::setup(Config::new(scaling).atlas(limits)).window(30.0, 25.0, 1.0).start()?;
    let atlas = &mut game.tick().atlas;
    let witness = atlas.add("witness", motley(7, 5))?;
    let scope = atlas.new_scope();
    atlas.set_scope(scope);
    let inked = PALETTE.with(|palette| motley(4, 4).map(|picture| picture.indexed(palette)));
    let handles = Rc::new(RefCell::new(Handles {
        sprites: vec![
            atlas.add("a", motley(5, 7))?,
            atlas.add("wide", motley(300, 2))?,
            atlas.add("inked", inked)?,
        ],
        fonts: vec![atlas.add_font(TYPEFACE.with(Typeface::clone))],
        scopes: vec![scope],
        layers: Vec::new(),
    }));
    let plain = move |ctx: &mut Context| _ = ctx.sprite(witness, vec2(6.0, 5.0)).turn(0.5);
    let (before, mut outcome) = (show(&mut game, plain)?, Ok(()));
    for _ in 0..3 {
        dice.steps(8, |dice| change_atlas(dice, game.tick(), &mut handles.borrow_mut()));
        dice.say("a frame:");
        let (dice, handles) = (RefCell::new(dice.fork()), handles.clone());
        let calls = move |ctx: &mut Context| draw(&mut dice.borrow_mut(), ctx, &mut handles.borrow_mut(), 0);
        outcome = show(&mut game, calls).map(drop);
    }
    assert!(show(&mut game, plain).is_ok_and(|after| after == before), "a later frame was spoilt");
    outcome
}

fn change_atlas(dice: &mut Dice, tick: &mut Tick, handles: &mut Handles) {
    let ([a, b, c, d], [m, n]) = ([(); 4].map(|()| dice.number()), [(); 2].map(|()| dice.count()));
    let (index, name) = (dice.below(handles.sprites.len()), dice.pick(&["a", "b", "c", "d", ""]));
    let (sprite, scope, atlas) = (handles.sprites[index], dice.pick(&handles.scopes), &mut tick.atlas);
    let size = atlas.region(sprite).map_or(UVec2::ONE, |region| region.pixels.size().as_uvec2());
    let fitting = motley(size.x, size.y).or(motley(1, 1)).expect("it is a size");
    let inked = || PALETTE.with(|palette| fitting.indexed(palette));
    one_of!(
        dice,
        (index, name, a, b, c, d, m, n),
        [
            handles
                .sprites
                .extend(atlas.add(name, motley(m, n).map(|p| p.with_density(a).with_pivot(vec2(b, c))))),
            handles.sprites.extend(atlas.reserve(name, m, n)),
            handles.sprites.extend(atlas.reserve_with(name, m, n, inked())),
            handles.sprites.extend(atlas.part(sprite, Rect::new(a, b, c, d))),
            handles.sprites.extend(atlas.part(sprite, Rect::new(a / 16.0, b / 16.0, c / 8.0, d / 8.0))),
            handles.sprites.extend(atlas.grid(sprite, m, n).into_iter().flatten().take(2)),
            atlas.patch(sprite, motley(m, n).map(|picture| picture.with_pivot(vec2(a, b)))),
            atlas.patch(sprite, inked()),
            atlas.patch_at(sprite, uvec2(m, n) / 8, &fitting),
            atlas.patch_at(sprite, uvec2(m, n), &fitting),
            atlas.set_pivot(sprite, vec2(a, b)),
            atlas.set_normals(sprite, &fitting),
            atlas.set_glow_mask(sprite, &fitting),
            atlas.free(sprite),
            if a > 20.0 {
                atlas.free_scope(scope)
            },
            atlas.set_scope(scope),
            handles.scopes.push(atlas.new_scope()),
            handles.fonts.push(atlas.add_font(TYPEFACE.with(Typeface::clone))),
            tick.paint_layer(sprite, |ctx| draw(dice, ctx, handles, 1)),
        ]
    );
}

fn draw(dice: &mut Dice, ctx: &mut Context, handles: &mut Handles, depth: u32) {
    dice.steps(if depth == 0 { 40 } else { 6 }, |dice| match dice.below(10) {
        0..4 => set_state(dice, ctx, handles),
        4 if depth < 3 => add_pass(dice, ctx, handles, depth),
        _ => put(dice, ctx, handles),
    });
}

fn any_image(dice: &mut Dice, handles: &Handles) -> Image {
    match handles.layers.len() {
        count if count > 0 && dice.chance(0.3) => handles.layers[count - 1 - dice.below(count.min(2))].into(),
        _ => dice.pick(&handles.sprites).into(),
    }
}

fn set_state(dice: &mut Dice, ctx: &mut Context, handles: &Handles) {
    let [a, b, c, d, e] = [(); 5].map(|()| dice.number());
    let (at, to, on, image) = (vec2(a, b), vec2(c, d), dice.chance(0.5), any_image(dice, handles));
    let stops = |gradient: Gradient| gradient.stop(e / 20.0, RED).stop(a / 20.0, BLUE);
    let baseline = dice.pick(&[TextBaseline::Middle, TextBaseline::Bottom]);
    one_of!(
        dice,
        (a, b, c, d, e, on, image),
        [
            ctx.save(),
            ctx.restore(),
            ctx.reset(),
            ctx.translate(a, b),
            ctx.rotate(a),
            ctx.scale(a / 8.0, b / 8.0),
            ctx.transform(Affine2::from_cols_array(&[a, b, c, d, e, 0.0])),
            ctx.set_camera(Camera::at(at).zoom(c / 8.0).turn(d).following(to, dice.pick(&handles.sprites))),
            ctx.set_camera(Camera::at(at).sub_pixel()),
            ctx.clip_rect(a, b, c, d),
            ctx.set_blend(dice.pick(&[
                Blend::Lighter,
                Blend::Multiply,
                Blend::DestinationOut,
                Blend::SourceOver
            ])),
            ctx.set_image_smoothing(on),
            ctx.set_global_alpha(a / 20.0),
            ctx.set_line_width(a),
            ctx.set_line_cap(dice.pick(&[LineCap::Round, LineCap::Square])),
            ctx.set_fill_style(&stops(Gradient::between_circles(at, c, to, e))),
            ctx.set_fill_style(&stops(Gradient::conic(at, c))),
            ctx.set_stroke_style(&stops(Gradient::linear(at, to))),
            ctx.set_fill_style(Pattern::new(image).scale(c).offset(at)),
            ctx.set_stroke_style(Pattern::new(image)),
            ctx.set_font(dice.pick(&handles.fonts), a),
            ctx.set_text_layout(TextLayout {
                wrap: Some(b),
                line_height: c,
                baseline,
                ..TextLayout::centered(a)
            }),
            ctx.set_outline(RED.with_alpha(a)),
            ctx.set_clean_rotation(on),
            ctx.set_dither_alpha(a / 20.0),
            ctx.set_flash(BLUE, a),
            ctx.set_glow(a),
            ctx.set_light_map(on),
            ctx.set_palette(&[BLUE; 300][..dice.pick(&[0, 3, 300])]),
            ctx.clear_palette(),
            ctx.set_shader(&SHADER).set("layer", handles.layers.last().copied()),
            ctx.clear_shader(),
        ]
    );
}

fn put(dice: &mut Dice, ctx: &mut Context, handles: &Handles) {
    let [a, b, c, d, e] = [(); 5].map(|()| dice.number());
    let (at, to, rect, text) = (vec2(a, b), vec2(c, d), Rect::new(a, b, c, d), dice.pick(&TEXTS));
    let (sprite, image) = (dice.pick(&handles.sprites), any_image(dice, handles));
    let corners = [at, to, vec2(e, a)];
    one_of!(
        dice,
        (a, b, c, d, e, text, sprite, image),
        [
            ctx.fill_rect(a, b, c, d),
            ctx.stroke_rect(a, b, c, d),
            ctx.clear_rect(a, b, c, d),
            ctx.fill(Pattern::new(image)),
            ctx.fill_round_rect(rect, e),
            ctx.stroke_round_rect(rect, e),
            ctx.line(at, to),
            ctx.stroke_arc(at, c, d, e),
            ctx.fill_sector(at, c, d, e),
            ctx.fill_ellipse(at, to),
            ctx.fill_polygon(&corners[..dice.below(4)]),
            ctx.fill_polygon(
                &(0..30).map(|turn| at + to * Vec2::from_angle(turn as f32 * e)).collect::<Vec<_>>()
            ),
            ctx.fill_fan(vec2(b, c), &corners[..dice.below(4)]),
            ctx.fill_fan(at, &(0..30).map(|turn| to * Vec2::from_angle(turn as f32 * e)).collect::<Vec<_>>()),
            {
                let mut scenery = Scenery::new();
                scenery.add(sprite, at).stretch(to / 8.0).turn(e);
                scenery.add(sprite, to).alpha(a);
                ctx.draw_scenery(&scenery);
            },
            ctx.sprite(sprite, at),
            ctx.sprite(sprite, at).stretch(to / 8.0).turn(e).alpha(a),
            ctx.sprite_part(sprite, rect, at).turn(e).flip_x(),
            ctx.draw_image(image, a, b),
            ctx.draw_image_scaled(image, rect),
            ctx.draw_image_part(image, rect, Rect::new(e, d, b, a)),
            ctx.draw_atlas_page(dice.count() / 8, rect),
            ctx.nine_slice(NineSlice::new(sprite, e), rect),
            ctx.draw_triangles(
                image,
                &corners.map(|at| Vertex { at, source: at.perp() }),
                &[[0, 1, 2], [1, 1, 0]]
            ),
            motley(dice.count(), 2).map(|pixels| ctx.draw_pixels(&pixels.with_density(c), a, b)),
            ctx.fill_text(text, a, b),
            ctx.stroke_text(text, a, b),
            ctx.measure_text(text),
        ]
    );
}

fn add_pass(dice: &mut Dice, ctx: &mut Context, handles: &mut Handles, depth: u32) {
    let [a, b, c, d, e] = [(); 5].map(|()| dice.number());
    let (rect, phase, last) = (Rect::new(a, b, c, d), dice.pick(&PHASES), handles.layers.last().copied());
    let (mut inside, mut made) = (dice.fork(), None);
    let inner = |ctx: &mut Context| draw(&mut inside, ctx, handles, depth + 1);
    let inner: &mut dyn FnMut(&mut Context) = &mut { inner };
    // A layer of the device's largest size only takes longer.
    let (size, density) = (vec2(a, b).min(Vec2::splat(24.0)), c.min(2.0));
    one_of!(
        dice,
        (a, b, c, d, e, phase),
        [
            made = Some(ctx.layer(size, &mut *inner)),
            made = Some(ctx.layer_at_density(size, density, &mut *inner)),
            made = Some(ctx.layer_at_density(vec2(a, 0.1), density, &mut *inner)),
            made = Some(ctx.normals()),
            made = Some(ctx.effect(phase, &SHADER).set("layer", last).into_layer(uvec2(dice.count(), 2))),
            ctx.effect(phase, &SHADER).set("layer", last),
            ctx.saving(&mut *inner),
            ctx.over_lit(&mut *inner),
            ctx.glow_layer(&mut *inner),
            ctx.ui(&mut *inner),
            ctx.overlay(&mut *inner),
            ctx.transition(&mut *inner),
            ctx.fade(RED, a),
            ctx.bloom(Bloom { near: a, far: b, radius: c }),
            motley(2, 3).map(|cells| ctx.light(Light::cells(&cells, rect).gain(e).added(a))),
            last.map(|layer| ctx.light(Light::layer(layer, rect).map_only())),
            PALETTE.with(|palette| ctx.lock_palette_dithered(palette)),
        ]
    );
    dice.say("(it ends)");
    handles.layers.extend(made);
}
