//! Where things go.

use glowkiln_draw::{PixelFit, Scaling, Screen, Surface};
use glowkiln_paint::{Color, Rng, Vec2, uvec2, vec2};
use glowkiln_ui::*;

use crate::phone::*;

#[test]
fn anchors_keep_inside_the_safe_area_and_buttons_fit_a_thumb_under_any_scaling() {
    let scalings = [
        Scaling::Fit(vec2(16.0, 9.0)),
        Scaling::Expand(Vec2::splat(2000.0)),
        Scaling::Pixels(uvec2(320, 180), PixelFit::Whole),
    ];
    for scaling in scalings {
        for (css_size, least, most) in [
            (PORTRAIT, vec2(12.0, 59.0), vec2(378.0, 798.0)),
            (LANDSCAPE, vec2(59.0, 12.0), vec2(785.0, 357.0)),
        ] {
            let screen = notched(css_size, scaling);
            let phone = Phone::on(
                screen,
                |atlas| (Theme::smooth(atlas), ()),
                |ui, (), _| {
                    ui.group(Anchor::TopLeft, |ui| _ = ui.button("A"));
                    ui.group(Anchor::BottomRight, |ui| _ = ui.button("B"));
                },
            );
            let [a, b] = ["A", "B"].map(|text| phone.ui.find(text).unwrap());
            let corners = [screen.to_css(a.min()), screen.to_css(b.max())];
            assert!(corners[0].abs_diff_eq(least, 1.01) && corners[1].abs_diff_eq(most, 1.01), "{corners:?}");
            assert!((a.size() * screen.css_per_unit()).min_element() > 44.0);
        }
    }
}

#[test]
fn a_small_pixel_button_still_takes_a_thumb() {
    let screen = notched(PORTRAIT, Scaling::Pixels(uvec2(320, 180), PixelFit::Whole));
    let mut phone = Phone::on(
        screen,
        |atlas| (Theme::pixel(atlas, ThemeColors::NIGHT), 0),
        |ui, clicks, _| {
            *clicks += u32::from(ui.button("Go").clicked());
        },
    );
    [21.0, 23.0].into_iter().for_each(|below| phone.tap_at(phone.middle_of("Go") + vec2(0.0, below)));
    assert_eq!(phone.state, 1);
}

#[test]
fn a_dialog_can_be_anchored_under_the_thumb() {
    let phone = Phone::on(
        notched(PORTRAIT, Scaling::Fit(PORTRAIT)),
        |atlas| (Theme::smooth(atlas), ()),
        |ui, (), _| _ = ui.dialog(|ui| _ = ui.button("A")).anchor(Anchor::Bottom),
    );
    assert_eq!(phone.middle_of("A"), vec2(195.0, 755.0));
}

#[test]
fn a_grid_has_one_column_in_portrait_and_three_in_landscape() {
    for (css_size, is_one_line) in [(PORTRAIT, false), (LANDSCAPE, true)] {
        let phone = Phone::on(
            notched(css_size, Scaling::Fit(css_size)),
            |atlas| (Theme::smooth(atlas), ()),
            |ui, (), _| {
                let cards = |ui: &mut Ui| (0..3).for_each(|card| _ = ui.button(card));
                ui.dialog(|ui| _ = ui.grid(200.0, cards)).width(f32::INFINITY);
            },
        );
        let apart = phone.middle_of("2") - phone.middle_of("0");
        assert_eq!([apart.y == 0.0, apart.x == 0.0], [is_one_line, !is_one_line]);
    }
}

fn anything(ui: &mut Ui, rng: &mut Rng, depth: u32) {
    for _ in 0..rng.u32() % 4 {
        let number = [0.0, -5.0, 30.0, 1e9, f32::NAN, f32::INFINITY][rng.u32() as usize % 6];
        let (kind, inner) =
            (rng.u32() % if depth < 4 { 12 } else { 5 }, |ui: &mut Ui| anything(ui, rng, depth + 1));
        let widget = match kind {
            0 => ui.label("Some words that may have to wrap onto another line"),
            1 => ui.button("").value(depth),
            2 => ui.slider("Slider", &mut { number }),
            3 => ui.bar(number),
            4 => ui.toggle("Toggle", &mut true),
            5 => ui.row(inner),
            6 => ui.list(inner),
            7 => ui.grid(number, inner),
            8 => ui.column(inner),
            9 => ui.group(Anchor::Left, inner),
            10 => ui.dialog(inner),
            _ => ui.panel(Anchor::Bottom, inner),
        };
        match rng.u32() % 6 {
            0 => drop(widget.width(number)),
            1 => drop(widget.height(number)),
            _ => {}
        }
    }
}

#[test]
fn any_nesting_with_any_numbers_on_any_screen_has_finite_places() {
    let screens = [Vec2::ZERO, vec2(9.0, 9.0), vec2(90.0, 160.0)]
        .map(|css| Screen::new(Scaling::Fit(PORTRAIT), Surface::new(css, 1.0)));
    let mut phone = Phone::new(0, |ui, seed, _| anything(ui, &mut Rng::new(*seed), 0));
    for seed in 0..300 {
        (phone.state, phone.host.screen) = (seed, screens[seed as usize % 3]);
        phone.wait(1);
        phone.press(glowkiln_input::Key::Down);
        let end = phone.pull(PORTRAIT / 2.0, vec2(3.0, 90.0), 1);
        phone.step(&[lift(0, end)]);
        phone.picture(Color::BLACK, |_| {});
        assert!(
            ["Slider", "Toggle"].iter().filter_map(|text| phone.ui.find(text)).all(|rect| rect.is_finite()),
            "seed {seed}"
        );
    }
}
