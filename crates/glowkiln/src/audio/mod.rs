//! Playing sound: what a game calls, and the service that joins the mixer to a speaker.

mod silent;

use std::any::Any;

use glowkiln_draw::Scope;
use glowkiln_sound::{Clip, Command, Compose, Mixer, Play, Playback, Sound, SoundError};

use self::silent::Silent;
use crate::service::{Host, Service};
use crate::{Game, Headless, LoadCause, LoadError, Tick};

/// A file that a speaker has finished with: its length in seconds, or the URL that was no sound.
pub(crate) type Decoded = (Sound, Result<f32, String>);

/// What makes the noise.
pub(crate) trait Speaker: Any {
    fn add(&mut self, sound: Sound, clip: &Clip);
    /// Starts to decode a file, whose outcome [`take_decoded`](Self::take_decoded) will give.
    fn decode(&mut self, sound: Sound, url: &str, file: &[u8]);
    fn take_decoded(&mut self) -> Option<Decoded>;
    fn free(&mut self, sound: Sound);
    /// Its clock in seconds, or `None` while it cannot play. It is asked at most once a frame.
    fn now(&mut self) -> Option<f64>;
    fn obey(&mut self, command: Command);
    fn set_visible(&mut self, visible: bool);
}

struct Audio {
    mixer: Mixer,
    speaker: Box<dyn Speaker>,
    owners: Vec<(Sound, Scope)>,
    undecodable: Vec<String>,
}

impl Service for Audio {
    fn start(host: &Host) -> Self {
        let speaker: Option<Box<dyn Speaker>> = match host {
            #[cfg(target_arch = "wasm32")]
            Host { stage: Some(stage), .. } => {
                crate::shell::WebAudio::new(stage).map(|web| Box::new(web) as _)
            }
            _ => None,
        };
        let speaker = speaker.unwrap_or_else(|| Box::new(Silent::default()));
        Self { mixer: Mixer::default(), speaker, owners: Vec::new(), undecodable: Vec::new() }
    }

    fn after_frame(&mut self) {
        while let Some((sound, outcome)) = self.speaker.take_decoded() {
            match outcome {
                Ok(seconds) if self.owners.iter().any(|&(known, _)| known == sound) => {
                    self.mixer.loaded(sound, seconds)
                }
                Ok(_) => self.speaker.free(sound),
                Err(url) => self.undecodable.push(url),
            }
        }
        if !self.mixer.is_idle() {
            self.mixer.mix(self.speaker.now(), &mut |command| self.speaker.obey(command));
        }
    }

    fn set_visible(&mut self, visible: bool) {
        self.speaker.set_visible(visible);
    }

    fn level_ended(&mut self, scope: Scope) {
        self.free_where(&|_, owner| owner == scope);
    }
}

impl Audio {
    fn free_where(&mut self, matches: &dyn Fn(Sound, Scope) -> bool) {
        // The sound of the button that closed a menu starts before it goes, and rings on.
        self.after_frame();
        self.owners.retain(|&(sound, owner)| {
            if matches(sound, owner) {
                self.mixer.free(sound);
                self.speaker.free(sound);
            }
            !matches(sound, owner)
        });
    }
}

impl Tick {
    /// Synthesises a [`Synth`](glowkiln_sound::Synth), an array of them or [`Music`](glowkiln_sound::Music).
    /// Like a sprite, the sound belongs to the level that adds it.
    pub fn add_sound(&mut self, sound: impl Compose) -> Result<Sound, SoundError> {
        Ok(self.add_clip(&sound.compose()?))
    }

    fn add_clip(&mut self, clip: &Clip) -> Sound {
        let sound = self.reserve_sound();
        let audio = self.service::<Audio>();
        audio.speaker.add(sound, clip);
        audio.mixer.loaded(sound, clip.seconds());
        sound
    }

    /// Fetches a sound file in any format that the browser plays. Until it has arrived, effects are
    /// silent and loops wait. A failed download is reported by [`take_load_error`](Self::take_load_error).
    pub fn load_sound(&mut self, url: &str) -> Sound {
        let (sound, own_url) = (self.reserve_sound(), String::from(url));
        self.load_bytes(url, move |file, tick| {
            tick.service::<Audio>().speaker.decode(sound, &own_url, file);
            Ok(())
        });
        sound
    }

    /// A sound file that arrived but that this browser cannot play. Each is also logged to the console.
    pub fn take_sound_error(&mut self) -> Option<LoadError> {
        let (audio, journal) = self.service_and_journal::<Audio>();
        let url = journal.ask(|| audio.undecodable.pop().map(String::into_bytes))?;
        Some(undecodable(String::from_utf8(url).ok()?))
    }

    /// Frees a sound before its level ends.
    pub fn free_sound(&mut self, sound: Sound) {
        self.service::<Audio>().free_where(&|known, _| known == sound);
    }

    /// Plays a sound: `tick.play(shot).vary(1.0).volume(0.5);`.
    pub fn play(&mut self, sound: Sound) -> Play<'_> {
        self.mixer().play(sound)
    }

    /// Loops `sound` as the music, fading from what was playing. It starts once the browser allows sound.
    pub fn play_music(&mut self, sound: Sound) -> Play<'_> {
        self.mixer().play_music(sound)
    }

    /// Volumes, and stopping sounds and music.
    pub fn mixer(&mut self) -> &mut Mixer {
        &mut self.service::<Audio>().mixer
    }

    fn reserve_sound(&mut self) -> Sound {
        let owner = self.tasks.caller;
        let audio = self.service::<Audio>();
        let sound = audio.mixer.reserve();
        audio.owners.push((sound, owner));
        sound
    }
}

pub(crate) fn undecodable(url: String) -> LoadError {
    LoadError {
        url,
        cause: LoadCause::Unusable("the file is damaged or is not a sound that this browser plays".into()),
    }
}

impl<G: Game> Headless<G> {
    /// The sounds that have started since this was last called, oldest first: the last 1,024 at most.
    pub fn take_sounds(&mut self) -> Vec<Playback> {
        let silent = (&mut *self.service::<Audio>().speaker as &mut dyn Any).downcast_mut::<Silent>();
        silent.map_or_else(Vec::new, |silent| silent.started.drain(..).collect())
    }
}
