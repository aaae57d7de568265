//! Scrolling.

use glowkiln_input::{Input, InputEvent, Key};
use glowkiln_paint::{Vec2, vec2};
use glowkiln_ui::*;

use crate::phone::*;

struct Shop {
    stock: u32,
    bought: Vec<u32>,
    volume: f32,
}

fn describe(ui: &mut Ui, shop: &mut Shop, _: &Input) {
    ui.dialog(|ui| {
        ui.list(|ui| {
            ui.slider("Volume", &mut shop.volume);
            shop.bought.extend((0..shop.stock).filter(|item| ui.button(item).clicked()));
        });
        ui.button("Back");
    });
}

fn shop() -> Phone<Shop> {
    Phone::new(Shop { stock: 100, bought: Vec::new(), volume: 0.0 }, describe)
}

fn first_shown(phone: &Phone<Shop>) -> u32 {
    (0..100).find(|item| phone.ui.find(&item.to_string()).is_some()).unwrap()
}

#[test]
fn a_list_follows_the_finger_and_buys_nothing() {
    let mut phone = shop();
    let (start, back) = (phone.middle_of("6"), phone.middle_of("Back"));
    let end = phone.pull(start, vec2(0.0, -100.0), 10);
    phone.wait(10);
    phone.step(&[lift(0, end)]);
    phone.wait(60);
    assert!(phone.middle_of("6").distance(end) < 0.01);
    assert!(phone.state.bought.is_empty() && phone.middle_of("Back") == back);
    phone.tap("6");
    assert_eq!(phone.state.bought, [6]);
}

#[test]
fn a_flick_goes_on_slows_down_and_can_be_caught_without_a_click() {
    let flicked = || {
        let mut phone = shop();
        let end = phone.pull(phone.middle_of("8"), vec2(0.0, -120.0), 6);
        phone.step(&[lift(0, end)]);
        phone
    };
    let mut phone = flicked();
    let items = [0, 20, 20, 200, 60].map(|steps| {
        phone.wait(steps);
        first_shown(&phone)
    });
    assert!(
        items[1] - items[0] > items[2] - items[1] && items[2] > items[1] && items[3] == items[4],
        "{items:?}"
    );

    let mut phone = flicked();
    phone.wait(5);
    phone.tap_at(vec2(97.0, 200.0));
    let caught = first_shown(&phone);
    phone.wait(60);
    assert_eq!((first_shown(&phone), &phone.state.bought[..]), (caught, &[][..]));
}

#[test]
fn a_list_pulled_past_its_end_resists_and_springs_back() {
    let mut phone = shop();
    let start = phone.middle_of("1");
    let end = phone.pull(start, vec2(0.0, 150.0), 10);
    assert!((20.0..100.0).contains(&(phone.middle_of("1").y - start.y)));
    phone.step(&[lift(0, end)]);
    phone.wait(60);
    assert_eq!(phone.middle_of("1"), start);
}

#[test]
fn scrolling_from_a_slider_leaves_it_alone_and_sliding_it_does_not_scroll() {
    let mut phone = shop();
    let on_track = phone.middle_of("Volume") + vec2(30.0, 0.0);
    let end = phone.pull(on_track, vec2(2.0, 40.0), 20);
    phone.step(&[lift(0, end)]);
    phone.wait(90);
    assert_eq!(phone.state.volume, 0.0);
    let top = phone.middle_of("0");
    phone.pull(on_track, vec2(80.0, -30.0), 10);
    assert_eq!((phone.state.volume, phone.middle_of("0")), (1.0, top));
}

#[test]
fn the_wheel_scrolls_and_a_list_that_shrinks_keeps_its_items_in_sight() {
    let mut phone = shop();
    phone.step(&[InputEvent::Hover(Some(phone.middle_of("3"))), InputEvent::Wheel(Vec2::Y * 1e4)]);
    phone.wait(60);
    assert!(phone.ui.find("99").is_some());
    phone.state.stock = 3;
    phone.wait(1);
    assert_eq!(first_shown(&phone), 0);
}

#[test]
fn keys_visit_every_item_in_sight_and_then_leave_the_list() {
    let mut phone = shop();
    for item in 0..100 {
        phone.press(Key::Down);
        phone.wait(25);
        assert_eq!(phone.ui.focused(), Some(&item.to_string()[..]));
        assert!(phone.ui.find(&item.to_string()).unwrap().height > 24.9, "{item} is cut off");
    }
    phone.press(Key::Down);
    assert_eq!(phone.ui.focused(), Some("Back"));
}

#[test]
fn keys_scroll_text_and_a_panel_too_tall_for_the_screen_scrolls_by_itself() {
    let mut phone = Phone::new((), |ui, (), _| {
        ui.panel(Anchor::Center, |ui| (0..80).for_each(|line| _ = ui.label(line)));
    });
    assert!(phone.ui.find("79").is_none());
    phone.step(&[InputEvent::KeyDown(Key::Down)]);
    phone.wait(400);
    assert!(phone.ui.find("79").is_some() && phone.ui.find("0").is_none());
}
