//! A game's own GLSL.

use glowkiln_gl::GlError;

use crate::rig::*;

static MIX: Shader = Shader::new(
    "mix.glsl",
    "uniform float amount; uniform vec4 color; uniform sampler2D mask; uniform vec4 extra[2];
     vec4 shade(vec2 at) { return mix(read(scene, at), color * read(mask, at), amount) + extra[1]; }",
);

fn failure(draw: impl FnOnce(&mut Context)) -> GlError {
    let mut rig = Rig::new(4, 4);
    rig.ctx.begin(&rig.screen, Color::BLACK, Moment::default());
    draw(&mut rig.ctx);
    rig.gl.render(&rig.ctx.end()).unwrap_err()
}

#[picture_test]
fn a_finish_takes_typed_uniforms_and_textures_and_is_skipped_without_webgl() {
    let mut rig = Rig::new(2, 2);
    rig.background = BLUE;
    let mask = painted(2, 2, |x, y| if (x, y) == (1, 0) { Color::WHITE } else { Color::BLACK });
    let extra = [[9.0; 4].into(), [0.0, 0.2, 0.0, 0.0].into()];
    let picture = rig.draw_unchecked(|ctx| {
        ctx.finish(&MIX).set("amount", 0.5).set("color", RED).set("mask", &mask).set("extra", &extra[..]);
    });
    assert_near(at(&picture, 1, 0), [128, 51, 128, 255]);
    assert_near(at(&picture, 1, 1), [0, 51, 128, 255]);
    assert_eq!(rig.soft.picture(), &solid(2, 2, BLUE));
}

#[picture_test]
fn a_sprite_shader_applies_until_it_is_cleared() {
    static MIRROR: Shader = Shader::new(
        "mirror.glsl",
        "uniform vec4 add;
         vec4 shade(vec4 color, vec2 uv, vec2 position) { return sprite_at(vec2(1.0 - uv.x, uv.y)) + add; }",
    );
    let mut rig = Rig::new(2, 2);
    let sprite = rig.add(painted(2, 1, |x, _| [RED, GREEN][x as usize]));
    let picture = rig.draw_unchecked(|ctx| {
        ctx.set_shader(&MIRROR).set("add", BLUE);
        ctx.draw_image(sprite, 0.0, 0.0);
        ctx.clear_shader();
        ctx.draw_image(sprite, 0.0, 1.0);
    });
    let expected = [[Color::hex(0x00ffff), Color::hex(0xff00ff)], [RED, GREEN]];
    assert_eq!(picture, painted(2, 2, |x, y| expected[y as usize][x as usize]));
}

#[picture_test]
fn a_light_shader_reads_the_map() {
    static STEPPED: Shader = Shader::new(
        "stepped.glsl",
        "vec4 shade(vec2 at) { return read(scene, at) * vec4(step(0.5, light_at(at)), 1.0); }",
    );
    let mut rig = Rig::new(8, 1);
    rig.background = RED;
    let cells = painted(2, 1, |x, _| [Color::BLACK, Color::WHITE][x as usize]);
    let picture = rig.draw_unchecked(|ctx| {
        ctx.light_with(Light::cells(&cells, ctx.screen().bounds()), &STEPPED);
    });
    assert_eq!(picture, painted(8, 1, |x, _| if x < 4 { Color::BLACK } else { RED }));
}

#[picture_test]
fn a_compile_error_names_the_shader_and_its_own_line() {
    static BROKEN: Shader =
        Shader::new("broken.glsl", "\u{feff}vec4 shade(vec2 at) {\r\n\r\n  return colr;\r\n}")
            .with_library("float one() {\n return 1.0;\n}");
    let message = failure(|ctx| _ = ctx.finish(&BROKEN)).to_string();
    assert!(message.contains("broken.glsl:3:") && message.contains("colr"), "{message}");
}

#[picture_test]
fn a_missing_or_mistyped_uniform_is_named() {
    let mask = solid(1, 1, RED);
    let others = |effect: Effect<'_>| _ = effect.set("color", RED).set("mask", &mask).set("extra", RED);
    let missing = failure(|ctx| others(ctx.finish(&MIX).set("amuont", 0.5)));
    assert_eq!(missing.to_string(), "mix.glsl: its uniform \"amount\" was not set");
    let mistyped = failure(|ctx| others(ctx.finish(&MIX).set("amount", Vec2::ONE)));
    assert!(mistyped.to_string().contains("\"amount\" was set with another type"));
}
