//! Plays one area, from its start or its last fire to its beacon.

use glowkiln::prelude::*;

use super::pause::Pause;
use super::{Tale, menu};
use crate::controls::{Controls, LEAP};
use crate::progress::Progress;
use crate::view::{Art, Scenery, Stage, hud};
use crate::world::{Event, State, World, of_class};
use crate::{Lantern, inks};

pub const AREAS: [&str; 6] = [
    "assets/shore.tmx",
    "assets/meadow.tmx",
    "assets/hollow.tmx",
    "assets/sands.tmx",
    "assets/briarwood.tmx",
    "assets/lighthouse.tmx",
];
/// How long an area's name shows, and how long its beacon blazes before the next.
const NAME_SECONDS: f32 = 3.0;
const BLAZE_SECONDS: f32 = 2.6;

pub struct Area {
    pub world: World,
    pub ui: Ui,
    stage: Stage,
    controls: Controls,
    seconds: f32,
    is_paused: bool,
}

impl Area {
    /// Goes to wherever the save has got to.
    pub fn go(game: &Lantern, tick: &mut Tick) {
        let progress = *tick.saved::<Progress>();
        let Some(&url) = AREAS.get(usize::from(progress.beacons)) else { return Tale::end(game, tick) };
        tick.require_map(url);
        tick.go_to_with(Transition::wipe(Vec2::X).seconds(1.3), move |game: &mut Lantern, boot| {
            let scenery = Scenery::read(boot, url, &game.art.palette)?;
            let mut world = World::new(&scenery.map, progress)?;
            let stage = Stage::new(scenery, &game.art, &mut world)?;
            Ok(Self {
                world,
                ui: Ui::new(game.theme),
                stage,
                controls: Controls::default(),
                seconds: 0.0,
                is_paused: false,
            })
        });
    }

    fn save(&self, tick: &mut Tick) {
        *tick.saved_mut() = self.world.progress;
    }

    /// Shows the touch controls, and says whether to pause.
    fn show_controls(&mut self, game: &Lantern, tick: &mut Tick) -> bool {
        let mut pauses = false;
        let label = if self.world.hero.can_jump() { "Jump" } else { "Flare" };
        menu::show(&mut self.ui, game, tick, |ui, _| {
            ui.joystick();
            ui.group(Anchor::TopRight, |ui| pauses = ui.button("II").shortcut(Action::PAUSE).clicked());
            ui.group(Anchor::BottomRight, |ui| _ = ui.touch_button(label, LEAP));
        });
        pauses
    }

    /// Shows the area's name, the count of beacons, or the note that Wren stands by.
    fn draw_words(&self, ctx: &mut Context, art: &Art) {
        let (map, at) = (&self.stage.scenery.map, vec2(ctx.size().x / 2.0, 34.0));
        if let State::Won(_) = self.world.state {
            let (lit, all) = (self.world.progress.beacons, AREAS.len());
            ctx.ui(|ctx| hud::write(ctx, art, format_args!("Beacon {lit} of {all}"), at, 16.0, inks::CREAM));
        } else if self.seconds < NAME_SECONDS {
            let text = |name| map.properties.text(name).unwrap_or_default();
            ctx.ui(|ctx| {
                hud::write(ctx, art, text("title"), at, 16.0, inks::CREAM);
                hud::write(ctx, art, text("hour"), at + vec2(0.0, 21.0), 8.0, inks::GOLD);
            });
        } else if let Some(note) =
            of_class(map, "note").find(|note| note.bounds.contains(self.world.hero.heart()))
        {
            hud::caption(ctx, art, note.properties.text("text").unwrap_or_default());
        }
    }
}

impl Level for Area {
    type Game = Lantern;

    fn update(&mut self, game: &mut Lantern, tick: &mut Tick) {
        self.is_paused = self.show_controls(game, tick) && !tick.is_changing_level();
        if self.is_paused {
            self.save(tick);

            Pause::open(tick);
        }
        self.seconds += tick.dt;
        self.world.step(self.controls.read(tick));
        self.stage.update(tick, &game.art, &self.world);

        for &event in &self.world.events {
            game.sounds.react(tick, event);
            if matches!(event, Event::Kindled(_) | Event::FoundStar(_) | Event::WentOut) {
                self.save(tick);
            }
        }
        if self.stage.pose.fired("step") {
            game.sounds.footstep(tick);
        }
        let loudness = self.stage.scenery.weather.loudness(self.world.hero.feet, tick.time());
        tick.play(game.sounds.rush).volume(loudness).looped();

        if matches!(self.world.state, State::Won(seconds) if seconds > BLAZE_SECONDS)
            && !tick.is_changing_level()
        {
            Self::go(game, tick);
        }
    }

    fn hidden(&mut self, _: &mut Lantern, tick: &mut Tick) {
        self.save(tick);
    }

    fn draw(&self, game: &Lantern, ctx: &mut Context) {
        self.stage.draw(ctx, &game.art, &self.world);
        hud::draw_gauge(ctx, &game.art, &self.world);
        if !self.is_paused {
            self.draw_words(ctx, &game.art);
            self.ui.draw(ctx);
        }
        ctx.lock_palette(&game.art.palette);
    }
}
