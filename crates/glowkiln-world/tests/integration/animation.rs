use glowkiln_draw::{Atlas, Sprite};
use glowkiln_world::*;

use crate::stage::numbered;

fn sprites(count: u32) -> Vec<Sprite> {
    let mut atlas = Atlas::default();
    let sheet = atlas.add("sheet", numbered(count, 1)).unwrap();
    atlas.grid(sheet, 1, 1).unwrap()
}

/// The frames shown at every tenth of a second, with `-` once it has finished.
fn played(animation: &Animation) -> String {
    let mut animator = Animator::new(animation);
    let frames = (0..9).map(|_| {
        let shown = format!("{}{}", if animator.is_done() { "-" } else { "" }, animator.frame());
        (0..6).for_each(|_| animator.update(1.0 / 60.0));
        shown
    });
    frames.collect()
}

#[test]
fn orders_and_repeats_play_as_in_aseprite() {
    let walk = Animation::new(&sprites(3), 0.1).unwrap();
    for (order, repeats, expected) in [
        (PlayOrder::Forward, 0, "012012012"),
        (PlayOrder::Forward, 2, "012012-2-2-2"),
        (PlayOrder::Reverse, 1, "210-0-0-0-0-0-0"),
        (PlayOrder::PingPong, 0, "012101210"),
        (PlayOrder::PingPong, 1, "012-2-2-2-2-2-2"),
        (PlayOrder::PingPong, 3, "0121012-2-2"),
        (PlayOrder::PingPongReverse, 2, "21012-2-2-2-2"),
    ] {
        assert_eq!(played(&walk.clone().order(order).repeats(repeats)), expected, "{order:?} {repeats}");
    }
    assert_eq!(played(&Animation::new(&sprites(1), 0.1).unwrap().order(PlayOrder::PingPong)), "000000000");
}

#[test]
fn each_frame_keeps_its_own_time_for_hours() {
    let frames = sprites(3);
    let blink = Animation::timed(frames.iter().copied().zip([0.3, 0.1, 0.1])).unwrap();
    assert_eq!(played(&blink), "000120001");
    assert_eq!(blink.at(3600.35), frames[1]);
    assert_eq!(Animation::new(&[], 0.1), None);
}

#[test]
fn a_frame_of_endless_time_is_reached_and_held() {
    let fall = Animation::timed(sprites(3).into_iter().zip([0.1, 0.2, f32::INFINITY])).unwrap();
    assert_eq!(played(&fall), "011222222");
}

#[test]
fn an_event_fires_once_each_time_even_when_its_frame_is_skipped() {
    let walk = Animation::new(&sprites(4), 0.1).unwrap().event(0, "left").event(2, "right").repeats(2);
    for dt in [1.0 / 60.0, 0.1, 0.35] {
        let (mut animator, mut heard) = (Animator::new(&walk), Vec::new());
        for _ in 0..100 {
            animator.update(dt);
            heard.extend(animator.events().map(str::to_owned));
        }
        assert_eq!(heard, ["left", "right", "left", "right"], "at {dt}");
    }
}

#[test]
fn playing_the_same_animation_again_does_not_restart_it() {
    let frames = sprites(3);
    let [walk, run] = [0.1, 0.05].map(|seconds| Animation::new(&frames, seconds).unwrap());
    let mut animator = Animator::new(&walk);
    animator.update(0.15);
    animator.play(&walk);
    assert_eq!(animator.sprite(), frames[1]);
    animator.play(&run);
    assert_eq!(animator.sprite(), frames[0]);
}
