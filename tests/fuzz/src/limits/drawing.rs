//! Limits on painting, the atlas and a frame.

use glowkiln::prelude::*;

use super::{Limit, listed};
use crate::stage::{RED, motley, show, stage};

static SHADER: Shader = Shader::new("plain.glsl", "vec4 shade(vec2 position) { return vec4(1.0); }");

pub const LIMITS: &[Limit] = &[
    Limit::new("picture: side", 8192, &["sky", "8192"], |side| {
        let mut game = stage().start()?;
        let sprite = game.tick().atlas.add("sky", motley(side, 8))?;
        show(&mut game, move |ctx| ctx.draw_image(sprite, -8180.0, 0.0)).map(drop)
    }),
    Limit::new("picture: side of a square", 8192, &["8192"], |side| Ok(Picture::new(side, side).map(drop)?))
        .mib(260)
        .slow(),
    Limit::new("outline: width", 256, &["outline", "256"], |width| {
        Ok(motley(64, 64)?.outlined(Outline::new(RED).width(width as f32)).map(drop)?)
    }),
    Limit::new("label: size", 2048, &["size", "2048"], |size| {
        Ok(Label::new(&Typeface::sans(), "i", TextLayout::new(size as f32)).bake(1.0).map(drop)?)
    }),
    Limit::new("label: letters 8 px wide", 1000, &["8192"], |letters| {
        let text = "W".repeat(letters as usize);
        Ok(Label::new(&Typeface::sans(), &text, TextLayout::new(8.0)).bake(1.0).map(drop)?)
    })
    .refused_by(1_000_000),
    Limit::new("bitmap font: uses of a page", 8, &["a.fnt", "8 times"], |uses| {
        let glyph = |id| format!("char id={id} x=0 y=0 width=64 height=64 xoffset=0 yoffset=0 xadvance=1");
        let description = format!("common lineHeight=8 base=7\n{}", listed(uses, "\n", glyph));
        Ok(Typeface::from_bmfont("a.fnt", &description, &[motley(64, 64)?]).map(drop)?)
    }),
    Limit::new("placed picture: side", 32_768, &["32,768"], |side| {
        let placement = Placement::at((4.0, 4.0)).turn(1.0).scale(side as f32, 2.0);
        Ok(motley(8, 8)?.place(&motley(1, 1)?, placement)?)
    }),
    Limit::new("atlas: pages of 2048 px", 16, &["\"16\"", "256 MiB"], |pages| fill(2048, pages)),
    Limit::new("atlas: pages", 63, &["\"63\"", "63 pages"], |pages| fill(64, pages)),
    Limit::new("frame: turned clips", 64, &["clip_rect", "64"], |clips| {
        frame(clips, |ctx, _| {
            ctx.rotate(0.001);
            ctx.clip_rect(0.0, 0.0, 20.0, 20.0);
            ctx.fill_rect(1.0, 1.0, 2.0, 2.0);
        })
    }),
    Limit::new("frame: layers", 1024, &["1,024"], |layers| {
        frame(layers, |ctx, _| {
            let layer = ctx.layer(vec2(8.0, 8.0), |ctx| ctx.fill(RED));
            ctx.draw_image(layer, 0.0, 0.0);
        })
    })
    .refused_by(4097),
    Limit::new("frame: effects", 1024, &["1,024"], |effects| {
        frame(effects, |ctx, _| _ = ctx.finish(&SHADER))
    })
    .refused_by(4097),
    Limit::new("frame: uses of shaders", 60_000, &["60,000"], |uses| {
        frame(uses, |ctx, _| {
            ctx.set_shader(&SHADER);
            ctx.fill_rect(1.0, 1.0, 1.0, 1.0);
        })
    }),
    Limit::new("frame: changes of state", 300_000, &["300,000"], |changes| {
        frame(changes, |ctx, index| {
            ctx.set_transform(Affine2::from_angle(index as f32 * 1e-6));
            ctx.set_flash(RED, index as f32 % 2.0);
            ctx.fill_rect(1.0, 1.0, 1.0, 1.0);
        })
    })
    .refused_by(1_100_000)
    .mib(100)
    .slow(),
];

fn fill(page_size: u32, pages: u32) -> Result<()> {
    let mut atlas = Atlas::new(AtlasLimits { page_size, ..AtlasLimits::default() });
    Ok((0..pages).try_for_each(|page| atlas.reserve(&page.to_string(), page_size, page_size).map(drop))?)
}

fn frame(times: u32, draw: fn(&mut Context, u32)) -> Result<()> {
    show(&mut stage().start()?, move |ctx| (0..times).for_each(|index| draw(ctx, index))).map(drop)
}
