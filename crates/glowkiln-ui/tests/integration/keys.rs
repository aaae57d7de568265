//! Menus under keys and gamepads.

use glowkiln_input::{Action, Input, InputEvent, Key, PadButton, PadState};
use glowkiln_ui::*;

use crate::phone::*;

#[derive(Default)]
struct Menu {
    log: Vec<&'static str>,
    is_hidden: bool,
    is_asking: bool,
    volume: f32,
}

fn describe(ui: &mut Ui, menu: &mut Menu, input: &Input) {
    ui.group(Anchor::TopRight, |ui| {
        menu.log.extend(ui.button("Map").shortcut(Key::M).clicked().then_some("map"))
    });
    if !menu.is_hidden {
        ui.menu(Anchor::Center, |ui| {
            ui.slider("Volume", &mut menu.volume);
            menu.log.extend(ui.button("Play").primary().clicked().then_some("play"));
            ui.row(|ui| {
                menu.log.extend(ui.button("Shop").enabled(false).clicked().then_some("shop"));
                menu.is_asking |= ui.button("Quit").clicked();
            });
        });
    }
    if menu.is_asking {
        menu.is_asking = !ui.dialog(|ui| _ = ui.button("Really")).dismissed();
    }
    menu.log.extend(input.pressed(Key::Space).then_some("fire"));
    menu.log.extend(input.pressed(Action::PAUSE).then_some("pause"));
}

fn menu() -> Phone<Menu> {
    Phone::new(Menu::default(), describe)
}

#[test]
fn keys_start_on_the_primary_button_and_move_by_where_things_are() {
    let mut phone = menu();
    assert_eq!(phone.ui.focused(), Some("Play"));
    let moves = [
        (Key::Down, "Shop"),
        (Key::D, "Quit"),
        (Key::Right, "Quit"),
        (Key::Down, "Volume"),
        (Key::S, "Play"),
    ];
    for (key, expected) in moves {
        phone.press(key);
        assert_eq!(phone.ui.focused(), Some(expected));
    }
}

#[test]
fn a_key_that_a_menu_used_does_not_reach_the_game_and_a_hud_leaves_keys_alone() {
    let mut phone = menu();
    [Key::Space, Key::Down, Key::Enter, Key::M].into_iter().for_each(|key| phone.press(key));
    phone.state.is_hidden = true;
    phone.wait(1);
    phone.press(Key::Space);
    assert_eq!(phone.state.log, ["play", "map", "fire"]);
}

#[test]
fn a_dialog_takes_the_focus_and_gives_it_back() {
    let mut phone = menu();
    [Key::Down, Key::Right, Key::Enter, Key::Up, Key::M].into_iter().for_each(|key| phone.press(key));
    assert_eq!(phone.ui.focused(), Some("Really"));
    phone.press(Key::Escape);
    phone.wait(1);
    assert_eq!((phone.ui.focused(), &phone.state.log[..]), (Some("Quit"), &[][..]));
}

#[test]
fn a_gamepad_moves_chooses_and_repeats_along_a_slider() {
    let pad = |buttons, x| InputEvent::Pad {
        index: 0,
        state: Some(PadState { buttons, axes: [x, 0, 0, 0], triggers: [0; 2] }),
    };
    let mut phone = menu();
    phone.step(&[pad(1 << PadButton::South as u16, 0)]);
    phone.step(&[pad(1 << PadButton::Up as u16, 0)]);
    phone.step(&[pad(0, 127)]);
    phone.wait(20);
    assert_eq!((&phone.state.log[..], phone.state.volume), (&["play"][..], 0.1));
    phone.wait(80);
    assert_eq!(phone.state.volume, 1.0);
}

#[test]
fn a_direction_held_from_play_does_not_move_a_menu_that_opens() {
    let mut phone = Phone::new(Menu { is_hidden: true, ..Menu::default() }, describe);
    phone.step(&[InputEvent::KeyDown(Key::S)]);
    phone.state.is_hidden = false;
    phone.wait(60);
    assert_eq!(phone.ui.focused(), Some("Play"));
}
