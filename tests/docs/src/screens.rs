//! The pictures that are whole games' frames: on phones, and of an artist's map.

use glowkiln::prelude::*;

use crate::charts::caption;
use crate::picture;

const AMBER: Color = Color::hex(0xffc14d);

/// Checks `name.png` against a row of framed and captioned screens.
pub fn side_by_side<const N: usize>(
    name: &str,
    scale: f32,
    screens: [Result<(String, Picture)>; N],
) -> Result<()> {
    const GAP: f32 = 14.0;
    let screens = screens.into_iter().collect::<Result<Vec<_>>>()?;
    let sizes: Vec<_> = screens.iter().map(|(_, screen)| (screen.size().as_vec2() * scale).round()).collect();
    let all = sizes.iter().fold(vec2(GAP, 0.0), |all, size| vec2(all.x + size.x + GAP, all.y.max(size.y)));
    picture(name, [all.x as u32, (all.y + GAP + 32.0) as u32], |boot| {
        let (font, mut placed, mut left) = (boot.atlas.add_font(Typeface::sans()), Vec::new(), GAP);
        for ((text, screen), size) in screens.into_iter().zip(sizes) {
            let sprite = boot.atlas.add(&text, screen.resized(size.x as u32, size.y as u32))?;
            placed.push((text, sprite, Rect::at(vec2(left, GAP + all.y - size.y), size)));
            left += size.x + GAP;
        }
        Ok(move |ctx: &mut Context| {
            for (text, sprite, area) in &placed {
                ctx.set_fill_style(Color::hex(0x474f87));
                ctx.fill_round_rect(area.expanded(2.0), 3.0);
                ctx.draw_image_scaled(*sprite, *area);
                caption(ctx, font, text, area.x, area.bottom() + 22.0);
            }
        })
    })
}

/// A HUD around a field of 390 units a side.
struct Hud(Ui);

impl Game for Hud {
    fn boot(boot: &mut Boot) -> Result<Self> {
        boot.input.stick_options.area = StickArea::LeftHalf;
        Ok(Self(Ui::new(Theme::smooth(&mut boot.atlas))))
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.show(tick, |ui, _| {
            ui.joystick();
            ui.group(Anchor::TopLeft, |ui| {
                ui.title("4,210");
                ui.bar(0.62);
            });
            ui.group(Anchor::TopRight, |ui| _ = ui.button("Pause"));
            ui.group(Anchor::BottomRight, |ui| _ = ui.touch_button("Fire", Action::CONFIRM));
        });
    }

    fn draw(&self, ctx: &mut Context) {
        let (safe, center) = (ctx.screen().safe_area(), ctx.screen().bounds().center());
        ctx.fill(Color::hex(0x120f30));
        ctx.set_fill_style(Color::hex(0x2c2668));
        ctx.fill_rect(safe.x, safe.y, safe.width, safe.height);
        ctx.set_stroke_style(AMBER);
        ctx.set_line_width(4.0);
        ctx.stroke_circle(center, 150.0);
        self.0.draw(ctx);
    }
}

#[test]
fn the_picture_of_phones_is_todays() -> Result<()> {
    let upright = (vec2(390.0, 844.0), Insets { top: 47.0, bottom: 34.0, ..Insets::default() });
    let sideways = (vec2(844.0, 390.0), Insets { left: 47.0, right: 47.0, bottom: 21.0, top: 0.0 });
    let screen = |name: &str, config, (size, insets): (Vec2, Insets)| {
        let mut hud = Headless::<Hud>::setup(config).window(size.x, size.y, 1.0).insets(insets).start()?;
        hud.step()?;
        Ok((name.into(), hud.picture()?))
    };
    side_by_side(
        "phones",
        0.42,
        [
            screen("expand(390, 390)", Config::expand(390, 390), upright),
            screen("fit(390, 390)", Config::fit(390, 390), upright),
            screen("expand(390, 390), turned", Config::expand(390, 390), sideways),
        ],
    )
}

struct MarkedMap(TileMap, Font);

const MEADOW: &str = "assets/meadow.tmx";

impl Game for MarkedMap {
    fn preload(boot: &mut Boot) {
        boot.require_map(MEADOW);
    }

    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self(boot.map(MEADOW)?, boot.atlas.add_font(Typeface::pixel())))
    }

    fn draw(&self, ctx: &mut Context) {
        let (Self(map, font), view) = (self, Rect::centered(vec2(500.0, 180.0), ctx.size()));
        ctx.set_camera(Camera::at(view.center()));
        map.draw(ctx);
        ctx.set_stroke_style(Color::hex(0x4df0ff));
        map.grid.walls(view, |cell| map.is_solid(cell), |[from, to]| ctx.line(from, to));
        ctx.set_font(*font, 8.0);
        ctx.set_text_align(TextAlign::Center);
        for (index, object) in
            map.objects().filter(|object| ["fire", "moonflower"].contains(&&*object.class)).enumerate()
        {
            let area = object.bounds.expanded(2.0);
            ctx.set_stroke_style(AMBER);
            ctx.stroke_rect(area.x, area.y, area.width, area.height);
            ctx.set_fill_style(AMBER);
            ctx.fill_text(&object.class, area.center().x, area.y - 4.0 + 27.0 * f32::from(index == 2));
        }
    }
}

#[test]
fn the_picture_of_a_map_is_todays() -> Result<()> {
    let setup = Headless::<MarkedMap>::setup(Config::pixel_art(330, 130)).window(660.0, 260.0, 1.0);
    crate::pictures::check("files", &mut setup.folder("../../web/lantern").start()?);
    Ok(())
}
