//! Sound, and the menu that makes it, as a headless test hears them.

use glowkiln::prelude::*;

struct Jukebox {
    shot: Sound,
    song: Sound,
}

impl Game for Jukebox {
    fn boot(boot: &mut Boot) -> Result<Self> {
        Ok(Self { shot: boot.add_sound(Synth::SHOT)?, song: boot.load_sound("song.ogg") })
    }
}

struct Pause {
    ui: Ui,
    click: Sound,
}

impl Level for Pause {
    type Game = Jukebox;

    fn update(&mut self, _: &mut Jukebox, tick: &mut Tick) {
        self.ui.show(tick, |ui, tick| {
            ui.dialog(|ui| {
                if ui.button("Resume").clicked() {
                    tick.play(self.click);
                    tick.close();
                }
            });
        });
    }

    fn draw(&self, _: &Jukebox, ctx: &mut Context) {
        self.ui.draw(ctx);
    }
}

fn jukebox() -> Headless<Jukebox> {
    Headless::setup(Config::fit(320, 180)).file("song.ogg", "OggS").hold("song.ogg").start().unwrap()
}

fn heard(jukebox: &mut Headless<Jukebox>) -> Vec<Sound> {
    jukebox.run(3).unwrap();
    jukebox.take_sounds().iter().map(|playback| playback.sound).collect()
}

#[test]
fn music_from_a_file_starts_when_it_arrives_and_varied_pitch_leaves_the_games_numbers_alone() {
    let mut game = jukebox();
    let Jukebox { shot, song } = *game.game();
    game.tick().play_music(song);
    game.tick().play(shot).vary(2.0);
    assert_eq!(heard(&mut game), [shot]);
    game.release("song.ogg").unwrap();
    assert_eq!(heard(&mut game), [song]);
    assert_eq!(game.tick().rng.u32(), jukebox().tick().rng.u32());
}

#[test]
fn sounds_are_made_between_steps_where_an_effect_cannot_wait_and_music_goes_first() {
    let mut game = Headless::<Jukebox>::setup(Config::fit(16, 16)).hold("song.ogg").slowly().start().unwrap();
    game.run(3).unwrap();
    let tick = game.tick();
    let [.., tune, shot] = [Synth::PAD; 20].map(|synth| tick.add_sound(synth).unwrap());
    tick.play_music(tune);
    tick.play(shot);
    game.step().unwrap();
    assert_eq!(Vec::from_iter(game.take_sounds().iter().map(|playback| playback.sound)), [tune, shot]);
}

#[test]
fn a_menus_own_sound_is_heard_as_it_closes_and_is_then_freed() {
    let mut game = jukebox();
    game.tick().open(|_, boot| {
        Ok(Pause { ui: Ui::new(Theme::smooth(&mut boot.atlas)), click: boot.add_sound(Synth::CLICK)? })
    });
    game.step().unwrap();
    let pause = game.level::<Pause>().unwrap();
    let (click, resume) = (pause.click, pause.ui.find("Resume").unwrap());
    game.tap(resume.center()).unwrap();
    assert_eq!(heard(&mut game), [click]);
    game.tick().play(click);
    assert_eq!((heard(&mut game), game.level::<Pause>().is_none()), (Vec::new(), true));
}

#[test]
fn a_steady_step_with_a_menu_touches_sound_and_a_save_allocates_nothing() {
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Volume(f32);
    impl Save for Volume {
        const NAME: &'static str = "volume";
    }
    let mut game = jukebox();
    game.release("song.ogg").unwrap();
    let (shot, mut ui) = (game.game().shot, Ui::new(Theme::smooth(&mut game.tick().atlas)));
    let mut play = |steps: u32| {
        for step in 0..steps {
            game.tap(vec2(160.0, 120.0)).unwrap();
            ui.show(game.tick(), |ui, tick| {
                ui.dialog(|ui| {
                    ui.slider("Volume", &mut tick.saved_mut::<Volume>().0);
                    ui.list(|ui| (0..20).for_each(|item| _ = ui.button(item).value(step % 10)));
                });
                tick.play(shot).vary(1.0);
            });
        }
    };
    // Long enough to fill the list of sounds that a headless game keeps.
    play(2200);
    assert_eq!(allocation_counter::measure(|| play(200)).count_total, 0);
}
