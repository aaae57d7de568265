//! Whole screens beside their reference pictures, in both themes.

use glowkiln_draw::{Atlas, Context, NineSlice, PixelFit, Scaling, Screen, Sprite, Surface};
use glowkiln_input::{Action, Input, Key};
use glowkiln_paint::testing::{Tolerance, assert_picture};
use glowkiln_paint::*;
use glowkiln_ui::*;

use crate::phone::*;

const INKS: [Color; 4] =
    [Color::hex(0x14101f), Color::hex(0x37305c), Color::hex(0x9a94c4), Color::hex(0xf4ecd8)];
const FLAME: Color = Color::hex(0xf7a83e);
const GOODS: [(&str, &str, u32, Color); 9] = [
    ("Twin cannon", "Fires two bolts at once", 120, Color::hex(0xff5fa2)),
    ("Magnet", "Draws orbs from further off", 80, Color::hex(0x4de1f2)),
    ("Hull plating", "Adds 20 to your health, and mends a little after each wave", 150, Color::hex(0x9dff6b)),
    ("Nova", "Clears the screen once", 900, Color::hex(0xffc94d)),
    ("Afterburner", "Flies 10% faster", 60, Color::hex(0xff8a4d)),
    ("Drone", "Follows you and fires", 240, Color::hex(0xb18cff)),
    ("Luck", "Rarer crates", 700, Color::hex(0x9dff6b)),
    ("Shield", "Stops one hit", 200, Color::hex(0x4de1f2)),
    ("Second life", "Once a run", 1500, Color::hex(0xff5fa2)),
];

struct Art {
    icons: Vec<Sprite>,
    is_pixel: bool,
}

type Describe = fn(&mut Ui, &mut Art, &Input);
const SCREENS: [(&str, Describe); 5] =
    [("menu", menu), ("settings", settings), ("shop", shop), ("choice", choice), ("hud", hud)];

fn menu(ui: &mut Ui, art: &mut Art, _: &Input) {
    ui.menu(Anchor::Center, |ui| {
        ui.image(art.icons[3]).height(if art.is_pixel { 24.0 } else { 64.0 });
        ui.title("Night Patrol").height(if art.is_pixel { 16.0 } else { 42.0 });
        ui.note("Best score 12,480");
        ui.space();
        ui.button("Play").primary();
        ui.row(|ui| {
            ui.button("Shop");
            ui.button("Settings");
        });
        ui.button("Continue").enabled(false);
    });
}

fn settings(ui: &mut Ui, _: &mut Art, _: &Input) {
    ui.dialog(|ui| {
        ui.title("Settings");
        ui.list(|ui| {
            ui.slider("Music", &mut 0.7);
            ui.slider("Effects", &mut 0.35);
            ui.toggle("Vibration", &mut true);
            ui.toggle("Screen shake", &mut false);
            ui.button("Difficulty").value("Normal");
        });
        ui.button("Done").primary();
    });
}

fn shop(ui: &mut Ui, art: &mut Art, _: &Input) {
    let scale = if art.is_pixel { 0.43 } else { 1.0 };
    ui.dialog(|ui| {
        ui.row(|ui| {
            ui.title("Shop").align(TextAlign::Left);
            ui.label("300 coins").color(FLAME).align(TextAlign::Right);
            ui.button("Close").width(84.0 * scale);
        });
        ui.list(|ui| {
            ui.grid(300.0 * scale, |ui| {
                for (&(name, detail, price, _), &icon) in GOODS.iter().zip(&art.icons) {
                    ui.button(name).detail(detail).value(price).icon(icon).enabled(price <= 300);
                }
            });
        });
    })
    .width(700.0 * scale);
}

fn choice(ui: &mut Ui, art: &mut Art, input: &Input) {
    hud(ui, art, input);
    ui.dialog(|ui| {
        ui.title("Level 7");
        ui.note("Choose an upgrade");
        ui.grid(if art.is_pixel { 200.0 } else { 210.0 }, |ui| {
            for (&(name, detail, _, color), &icon) in GOODS.iter().zip(&art.icons).take(3) {
                ui.button(name).detail(detail).icon(icon).color(if art.is_pixel { INKS[2] } else { color });
            }
        });
    })
    .width(if art.is_pixel { 200.0 } else { 720.0 });
}

fn hud(ui: &mut Ui, art: &mut Art, _: &Input) {
    ui.joystick();
    ui.group(Anchor::TopLeft, |ui| {
        ui.label("Score 4,210");
        ui.bar(0.62);
    });
    ui.group(Anchor::TopRight, |ui| _ = ui.button("").icon(art.icons[1]));
    ui.group(Anchor::BottomRight, |ui| {
        ui.row(|ui| {
            ui.touch_button("Dash", Action::new("dash"));
            ui.touch_button("Fire", Action::new("fire"));
        });
    });
}

fn smooth(atlas: &mut Atlas) -> (Theme, Art) {
    let icon = |(index, &(name, .., color)): (usize, &(&str, &str, u32, Color))| {
        let points = 3 + index as u16 / 2;
        let shape =
            if index % 2 == 0 { Shape::regular(points, 26.0) } else { Shape::star(points + 1, 28.0, 13.0) };
        atlas.add(name, shape.fill(color.with_alpha(0.3)).stroke(color, 4.0)).unwrap()
    };
    let icons = GOODS.iter().enumerate().map(icon).collect();
    (Theme::smooth(atlas), Art { icons, is_pixel: false })
}

fn pixel(atlas: &mut Atlas) -> (Theme, Art) {
    let icon = |(index, &(name, ..)): (usize, &(&str, &str, u32, Color))| {
        let gem = Picture::from_fn(12, 12, |x, y| match (2 * x).abs_diff(11) + (2 * y).abs_diff(11) {
            13.. => Color::CLEAR.premultiplied(),
            ring => if (ring / 2 + index as u32).is_multiple_of(3) { INKS[3] } else { FLAME }.premultiplied(),
        });
        atlas.add(name, gem).unwrap()
    };
    let icons = GOODS.iter().enumerate().map(icon).collect();
    (Theme::pixel(atlas, ThemeColors::inks(INKS, FLAME)), Art { icons, is_pixel: true })
}

fn stars(ctx: &mut Context) {
    let (size, mut rng) = (ctx.size(), Rng::new(3));
    ctx.set_fill_style(INKS[2]);
    for _ in 0..60 {
        let at = (vec2(rng.f32(), rng.f32()) * size).floor();
        ctx.fill_rect(at.x, at.y, 1.0, 1.0);
    }
}

/// Lets it settle. The settings show the keys' focus, and the HUD two thumbs.
fn pose(phone: &mut Phone<Art>, name: &str) {
    if name == "settings" {
        phone.press(Key::Down);
    }
    if name == "hud" {
        let thumb = phone.host.screen.size() * vec2(0.22, 0.72);
        phone.step(&[down(0, thumb), slide(0, thumb + vec2(14.0, -9.0)), down(1, phone.middle_of("Fire"))]);
    }
    phone.wait(40);
}

fn assert_reference(picture: &Picture, name: &str, tolerance: Tolerance) {
    assert_picture(picture, format!("{}/tests/pictures/{name}.png", env!("CARGO_MANIFEST_DIR")), tolerance);
}

#[test]
fn smooth_screens_suit_a_phone_held_either_way() {
    for (way, css_size) in [("portrait", PORTRAIT), ("landscape", LANDSCAPE)] {
        for (name, describe) in SCREENS {
            let mut phone =
                Phone::on(notched(css_size, Scaling::Expand(Vec2::splat(195.0))), smooth, describe);
            pose(&mut phone, name);
            assert_reference(
                &phone.picture(Color::hex(0x0e0c22), stars),
                &format!("{name}-{way}"),
                Tolerance::ROUNDING,
            );
        }
    }
}

fn grid() -> Screen {
    Screen::new(Scaling::Pixels(uvec2(320, 180), PixelFit::Whole), Surface::new(vec2(640.0, 360.0), 1.0))
}

#[test]
fn pixel_screens_use_only_their_inks() {
    for (name, describe) in SCREENS {
        let mut phone = Phone::on(grid(), pixel, describe);
        pose(&mut phone, name);
        let picture = phone.picture(INKS[0], stars);
        assert_reference(&picture, &format!("{name}-pixel"), Tolerance::EXACT);
        assert!(
            picture.pixels().iter().all(|pixel| INKS.contains(&pixel.color()) || pixel.color() == FLAME),
            "{name}"
        );
    }
}

#[test]
fn a_skin_replaces_the_plain_boxes() {
    let skinned = |atlas: &mut Atlas| {
        let (mut theme, art) = pixel(atlas);
        let mut frame = |name: &str, rim: Color, middle: Color| {
            let picture = Picture::from_fn(9, 9, |x, y| {
                let (across, down) = (x.min(8 - x), y.min(8 - y));
                let is_rim = across.min(down) == 0 || (across, down) == (2, 2);
                if across + down < 2 {
                    Color::CLEAR
                } else if is_rim {
                    rim
                } else {
                    middle
                }
                .premultiplied()
            });
            Some(NineSlice::new(atlas.add(name, picture).unwrap(), 4.0))
        };
        theme.skin.panel = frame("panel", FLAME, INKS[0]);
        theme.skin.button = frame("button", INKS[2], INKS[1]);
        theme.skin.primary = frame("primary", INKS[3], FLAME);
        (theme, art)
    };
    assert_reference(
        &Phone::on(grid(), skinned, settings).picture(INKS[0], stars),
        "skin-pixel",
        Tolerance::EXACT,
    );
}
