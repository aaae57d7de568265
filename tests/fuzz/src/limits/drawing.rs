//! Limits on the atlas, a frame and the canvas.

use std::cell::Cell;
use std::rc::Rc;

use glowkiln::prelude::*;

use super::{HELD, Limit, honoured, matters};
use crate::stage::{RED, SHADER, Stage, motley, show, stage};

pub const LIMITS: &[Limit] = &[
    Limit::new("picture: side", 8192, &["sky", "8192"], |side| {
        let mut game = stage().start()?;
        let sprite = game.tick().atlas.add("sky", motley(side, 8))?;
        show(&mut game, move |ctx| ctx.draw_image(sprite, -8180.0, 0.0)).map(drop)
    }),
    Limit::new("atlas: pages of 2048 px", 16, &["\"16\"", "256 MiB"], |pages| fill(2048, pages)),
    Limit::new("atlas: pages", 63, &["\"63\"", "63 pages"], |pages| fill(64, pages)),
    Limit::new("atlas: side of a region", 8192, &["sky", "8192"], |side| {
        Ok(Atlas::default().reserve("sky", side, 1).map(drop)?)
    }),
    Limit::new("atlas: MiB of a chosen budget", 8, &["8 MiB"], |pages| {
        let mut atlas = Atlas::new(AtlasLimits { page_size: 512, max_bytes: 8 << 20 });
        Ok((0..pages).try_for_each(|page| atlas.reserve(&page.to_string(), 512, 512).map(drop))?)
    }),
    Limit::new("atlas: side of a page", 4096, HELD, has_pages_of),
    Limit::new("atlas: smallest page", 64, HELD, has_pages_of).least(),
    Limit::new("glyphs: pixels", 1_048_576, HELD, |pixels| {
        let glyph = Typeface::sans().glyph('W', 360.0, 0.0).ok_or_else(|| Error::new("no glyph"))?;
        keeps_glyphs(Typeface::sans(), 360.0, pixels / glyph.picture.size().element_product())
    })
    .refused_by(1_200_000)
    .mib(48),
    Limit::new("glyphs: fonts and sizes", 128, HELD, |fonts| keeps_glyphs(Typeface::pixel(), 8.0, fonts)),
    Limit::new("text: outline", 64, HELD, |width| {
        matters(width, |width| {
            show(&mut Headless::start(Config::fit(100, 8))?, move |ctx| {
                let font = ctx.atlas_mut().add_font(Typeface::sans());
                ctx.set_font(font, 20.0);
                ctx.set_stroke_style(RED);
                ctx.set_line_width(2.0 * width as f32);
                ctx.stroke_text("W", 0.0, 8.0);
            })
        })
    }),
    Limit::new("layer: side", 4096, HELD, |side| {
        let pixels = Rc::new(Cell::new(0));
        let noted = pixels.clone();
        show(&mut stage().start()?, move |ctx| {
            let layer = ctx.layer(vec2(side as f32, 2.0), |ctx| ctx.fill(RED));
            ctx.draw_image(layer, 0.0, 0.0);
            noted.set(layer.pixel_size().x);
        })?;
        honoured(pixels.get() == side)
    }),
    Limit::new("canvas: rows of 2048", 2048, HELD, |rows| {
        let picture = Headless::<Stage>::start(Config::fit(2048, rows))?.picture()?;
        honoured(picture.size() == uvec2(2048, rows))
    })
    .mib(64),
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
    .mib(100),
    Limit::new("frame: triangles", 250_000, &["250,000"], |triangles| {
        let mut game = stage().start()?;
        let sprite = game.tick().atlas.add("cloth", motley(2, 2))?;
        let vertices = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|at| Vertex { at, source: at });
        let triangles = vec![[0, 1, 2]; triangles as usize];
        show(&mut game, move |ctx| ctx.draw_triangles(sprite, &vertices, &triangles)).map(drop)
    })
    .refused_by(300_000)
    .mib(128),
    Limit::new("polygon: points", 16_384, &["fill_polygon", "16,384"], |points| {
        polygon((0..points).map(|index| 9.0 * Vec2::from_angle(index as f32 / 3000.0)).collect())
    }),
    Limit::new("polygon: sides across a row", 256, &["fill_polygon", "256"], |sides| {
        polygon((0..sides).map(|index| vec2(index as f32 / 32.0, 8.0 * (index % 2) as f32)).collect())
    })
    .refused_by(258),
];

fn polygon(points: Vec<Vec2>) -> Result<()> {
    show(&mut stage().start()?, move |ctx| ctx.fill_polygon(&points)).map(drop)
}

fn fill(page_size: u32, pages: u32) -> Result<()> {
    let mut atlas = Atlas::new(AtlasLimits { page_size, ..AtlasLimits::default() });
    Ok((0..pages).try_for_each(|page| atlas.reserve(&page.to_string(), page_size, page_size).map(drop))?)
}

fn has_pages_of(page_size: u32) -> Result<()> {
    honoured(Atlas::new(AtlasLimits { page_size, ..AtlasLimits::default() }).page_size() == page_size)
}

/// Draws a letter in each of many fonts, and is honoured if all are still in the atlas some frames later.
fn keeps_glyphs(typeface: Typeface, size: f32, fonts: u32) -> Result<()> {
    let mut game = stage().start()?;
    let fonts: Vec<_> = (0..fonts).map(|_| game.tick().atlas.add_font(typeface.clone())).collect();
    let wanted = game.tick().atlas.region_count() + fonts.len();
    show(&mut game, move |ctx| {
        for &font in &fonts {
            ctx.set_font(font, size);
            ctx.fill_text("W", 0.0, 20.0);
        }
    })?;
    (0..3).try_for_each(|_| show(&mut game, |_| {}).map(drop))?;
    honoured(game.tick().atlas.region_count() == wanted)
}

fn frame(times: u32, draw: fn(&mut Context, u32)) -> Result<()> {
    show(&mut stage().start()?, move |ctx| (0..times).for_each(|index| draw(ctx, index))).map(drop)
}
