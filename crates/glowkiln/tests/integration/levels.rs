//! Changing level, boots spread over frames, and menus.

use glowkiln::prelude::*;

use crate::scripted::*;

/// Covers the left half of the screen with its `wall`.
struct Cave {
    wall: Sprite,
    updates: u32,
    pieces: Vec<u32>,
}

impl Cave {
    fn boot(_: &mut Scripted, boot: &mut Boot) -> Result<Self> {
        let wall = boot.atlas.reserve_with("wall", 16, 16, square(16, Color::WHITE))?;
        boot.load(wall, "red.png");
        Ok(Self { wall, updates: 0, pieces: Vec::new() })
    }

    fn slow_boot(game: &mut Scripted, boot: &mut Boot) -> Result<Self> {
        for piece in 0..5 {
            boot.later(move |cave: &mut Self, boot| {
                cave.pieces.push(piece);
                Ok(boot.atlas.reserve(&format!("piece {piece}"), 4, 4).map(drop)?)
            });
        }
        let cave = Self::boot(game, boot)?;
        boot.paint_later(cave.wall, || square(16, GREEN));
        Ok(cave)
    }
}

impl Level for Cave {
    type Game = Scripted;

    fn update(&mut self, _: &mut Scripted, tick: &mut Tick) {
        self.updates += 1;
        if tick.input.pressed(Key::Escape) || tick.was_hidden() {
            tick.open(Menu::boot);
        }
    }

    fn draw(&self, _: &Scripted, ctx: &mut Context) {
        ctx.sprite(self.wall, vec2(0.0, 8.0));
        // Left behind on purpose: it must not reach the menu.
        ctx.translate(100.0, 100.0);
    }

    fn hidden(&mut self, game: &mut Scripted, _: &mut Tick) {
        game.log.push("cave hidden".into());
    }
}

/// Covers the top left corner in green.
struct Menu(Sprite);

impl Menu {
    fn boot(_: &mut Scripted, boot: &mut Boot) -> Result<Self> {
        Ok(Self(boot.atlas.add("menu", square(8, GREEN))?))
    }
}

impl Level for Menu {
    type Game = Scripted;

    fn update(&mut self, _: &mut Scripted, tick: &mut Tick) {
        if tick.input.pressed(Key::Escape) {
            tick.close();
        }
        if tick.input.pressed(Key::Enter) {
            tick.go_to(Cave::boot);
        }
        if tick.input.pressed(Key::Space) {
            assert_eq!(tick.under(|_: &mut Menu, _| ()), None);
            tick.under(|cave: &mut Cave, tick| {
                cave.pieces.push((tick.time() * 60.0).round() as u32);
                tick.atlas.reserve("torch", 4, 4).unwrap();
            });
            tick.atlas.reserve("cursor", 4, 4).unwrap();
        }
    }

    fn draw(&self, _: &Scripted, ctx: &mut Context) {
        ctx.sprite(self.0, Vec2::ZERO);
    }
}

fn in_cave() -> Result<Headless<Scripted>> {
    let mut game = setup().start()?;
    step_with(&mut game, |_, tick| tick.go_to(Cave::boot))?;
    Ok(game)
}

#[test]
fn a_level_is_drawn_over_the_game_and_both_are_stepped() -> Result<()> {
    let mut game = in_cave()?;
    game.run(3)?;
    assert_eq!((color_at(&mut game, 2, 8), color_at(&mut game, 12, 8)), (RED, BLUE));
    assert_eq!((game.game().updates, game.level::<Cave>().unwrap().updates), (4, 3));
    Ok(())
}

#[test]
fn changing_level_frees_its_regions_and_keeps_the_games() -> Result<()> {
    let mut game = in_cave()?;
    let (first_wall, regions) = (game.level::<Cave>().unwrap().wall, game.tick().atlas.region_count());
    for _ in 0..100 {
        step_with(&mut game, |_, tick| tick.go_to(Cave::slow_boot))?;
        step_with(&mut game, |_, tick| tick.go_to(Cave::boot))?;
    }
    let (slot, atlas) = (game.game().slot, &game.tick().atlas);
    assert_eq!(
        (atlas.contains(first_wall), atlas.contains(slot), atlas.region_count()),
        (false, true, regions)
    );
    Ok(())
}

#[test]
fn a_boot_is_spread_over_frames_behind_a_progress_that_only_grows() -> Result<()> {
    let mut game = setup().hold("red.png").slowly().start()?;
    step_with(&mut game, |_, tick| tick.go_to(Cave::slow_boot))?;
    let mut seen = Vec::new();
    while let Some(progress) = game.progress() {
        assert_eq!(color_at(&mut game, 1, 1), Color::BLACK, "the loading screen stands in for the level");
        seen.push(progress);
        game.step()?;
    }
    assert!(seen.len() >= 6 && seen.is_sorted_by(|a, b| a < b) && seen[seen.len() - 1] < 1.0, "{seen:?}");
    let cave = game.level::<Cave>().unwrap();
    assert_eq!((cave.updates, &cave.pieces[..]), (0, &[0, 1, 2, 3, 4][..]));
    assert_eq!((game.game().updates, color_at(&mut game, 2, 8)), (1, GREEN));
    Ok(())
}

#[test]
fn a_level_waits_for_the_files_required_before_it() -> Result<()> {
    let mut game = in_cave()?;
    game.hold("green.png");
    step_with(&mut game, |_, tick| {
        tick.prefetch("green.png").required();
        tick.go_to(|_: &mut Scripted, boot| Ok(Menu(boot.atlas.add("door", boot.picture("green.png")?)?)));
    })?;
    assert!(game.progress().is_some() && game.level::<Cave>().is_none() && game.level::<Menu>().is_none());
    game.release("green.png")?;
    assert_eq!((game.progress(), color_at(&mut game, 2, 2)), (None, GREEN));
    Ok(())
}

#[test]
fn loads_for_a_level_that_has_gone_are_dropped_but_the_games_are_not() -> Result<()> {
    let mut game = setup().hold("red.png").hold("green.png").start()?;
    step_with(&mut game, |_, tick| {
        tick.go_to(|game: &mut Scripted, boot| {
            boot.load_bytes("red.png", |_, _| unreachable!("its level has gone"));
            boot.load(game.slot, "green.png");
            boot.game_wide(|boot| boot.atlas.reserve("trophy", 4, 4))?;
            Cave::boot(game, boot)
        });
    })?;
    assert_eq!(game.tick().loading(), 3);
    step_with(&mut game, |_, tick| tick.go_to(Menu::boot))?;
    game.release("red.png")?;
    game.release("green.png")?;
    assert_eq!(game.fetched(), ["green.png"]);
    assert_eq!((color_at(&mut game, 12, 12), game.tick().take_load_error()), (GREEN, None));
    assert!(game.tick().atlas.find("trophy").is_ok());
    Ok(())
}

#[test]
fn a_menu_lies_over_a_level_whose_steps_and_clock_are_stopped() -> Result<()> {
    let mut game = in_cave()?;
    game.tick().set_time_scale(0.5);
    game.press(Key::Escape)?;
    let (time, updates) = (game.tick().time(), game.game().updates);
    game.run(30)?;
    assert_eq!((color_at(&mut game, 2, 2), color_at(&mut game, 2, 12)), (GREEN, RED));
    assert_eq!(game.tick().time_scale(), 1.0);
    game.press(Key::Escape)?;
    assert!(game.level::<Menu>().is_none() && game.tick().atlas.find("menu").is_err());
    assert_eq!((game.level::<Cave>().unwrap().updates, game.game().updates), (1, updates));
    assert_eq!((game.tick().time(), game.tick().time_scale()), (time, 0.5));
    Ok(())
}

#[test]
fn a_menu_can_change_level_and_closing_none_does_nothing() -> Result<()> {
    let mut game = in_cave()?;
    game.press(Key::Escape)?;
    game.press(Key::Enter)?;
    step_with(&mut game, |_, tick| tick.close())?;
    assert!(game.level::<Menu>().is_none());
    assert_eq!(game.level::<Cave>().unwrap().updates, 1);
    Ok(())
}

#[test]
fn messages_and_hiding_reach_the_game_under_a_menu() -> Result<()> {
    let mut game = in_cave()?;
    game.press(Key::Escape)?;
    game.send("volume 3");
    game.key_down(Key::Left);
    game.step()?;
    game.set_visible(false);
    assert_eq!(game.game().log, ["volume 3", "cave hidden", "hidden"]);
    assert!(!game.tick().input.held(Key::Left));
    Ok(())
}

#[test]
fn a_failed_boot_and_work_for_the_wrong_type_are_errors() -> Result<()> {
    let failed = step_with(&mut in_cave()?, |_, tick| tick.go_to::<Cave>(|_, _| Err(Error::new("no cave"))));
    assert_eq!(failed.unwrap_err().message(), "no cave");
    let misdirected = step_with(&mut in_cave()?, |_, tick| tick.later(|_: &mut Menu, _| Ok(())));
    assert!(misdirected.unwrap_err().message().contains("Menu, which is not running"));
    Ok(())
}

#[test]
fn while_a_level_loads_presses_are_dropped_and_the_game_still_hears_of_hiding() -> Result<()> {
    let mut game = setup().hold("green.png").start()?;
    step_with(&mut game, |_, tick| {
        tick.go_to(|game: &mut Scripted, boot| {
            boot.prefetch("green.png").required();
            Cave::boot(game, boot)
        });
    })?;
    game.press(Key::Escape)?;
    game.press(Key::Escape)?;
    game.set_visible(false);
    game.release("green.png")?;
    assert_eq!(game.game().log, ["hidden"]);
    assert!(!game.tick().input.pressed(Key::Escape) && game.tick().was_hidden());
    Ok(())
}

#[test]
fn a_level_that_pauses_for_hiding_opens_one_menu_however_often_the_player_leaves() -> Result<()> {
    let mut game = in_cave()?;
    for steps in [0, 2, 2] {
        game.set_visible(false);
        game.set_visible(true);
        game.run(steps)?;
    }
    assert!(game.level::<Menu>().is_some());
    game.press(Key::Escape)?;
    game.run(2)?;
    assert!(game.level::<Menu>().is_none());
    Ok(())
}

#[test]
fn a_menu_acts_as_the_level_under_it_with_that_levels_clock_and_regions() -> Result<()> {
    let mut game = in_cave()?;
    game.press(Key::Escape)?;
    game.run(30)?;
    game.press(Key::Space)?;
    assert_eq!((game.tick().time() * 60.0).round(), 33.0, "the menu has its own clock back");
    game.press(Key::Escape)?;
    assert_eq!(game.level::<Cave>().unwrap().pieces, [2]);
    assert!(game.tick().atlas.find("torch").is_ok() && game.tick().atlas.find("cursor").is_err());
    assert_eq!(game.tick().under(|_: &mut Cave, _| ()), None, "nothing lies under the game");
    Ok(())
}

#[test]
fn a_menu_of_widgets_changes_its_level_and_needs_one() -> Result<()> {
    let shop = |_: &mut Scripted, tick: &mut Tick| {
        let theme = Theme::smooth(&mut tick.atlas);
        tick.open_menu(theme, |ui, cave: &mut Cave, game, tick| {
            ui.dialog(|ui| {
                if ui.button(format_args!("Buy {}", cave.updates)).shortcut(Key::B).clicked() {
                    cave.pieces.push(7);
                    game.log.push("bought".into());
                    tick.close();
                }
            });
        });
    };
    let mut game = in_cave()?;
    game.resize(400.0, 400.0);
    step_with(&mut game, shop)?;
    game.run(2)?;
    assert_eq!(game.level::<glowkiln::Menu<Cave>>().unwrap().ui.focused(), Some("Buy 1"));
    game.press(Key::B)?;
    assert!(game.level::<glowkiln::Menu<Cave>>().is_none());
    assert_eq!((&game.level::<Cave>().unwrap().pieces[..], game.game().log.len()), (&[7][..], 1));

    let misplaced = step_with(&mut setup().start()?, shop);
    assert!(misplaced.unwrap_err().message().contains("Cave, which is not running"));
    Ok(())
}
