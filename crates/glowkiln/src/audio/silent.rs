//! The speaker of a headless game, or of a browser without Web Audio: it only notes what starts.

use std::collections::VecDeque;

use glowkiln_sound::{Command, Draft, Playback, Sound};

use super::{Decoded, Speaker};

const MAX_NOTED: usize = 1024;
const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// Files are not decoded, so each counts as this long.
const FILE_SECONDS: f32 = 1.0;

#[derive(Default)]
pub(super) struct Silent {
    pub started: VecDeque<Playback>,
    files: Vec<Sound>,
    now: f64,
}

impl Speaker for Silent {
    fn synthesise(&mut self, _: Sound, _: &mut Draft) -> bool {
        false
    }

    fn decode(&mut self, sound: Sound, _: &str, _: &[u8]) {
        self.files.push(sound);
    }

    fn take_decoded(&mut self) -> Option<Decoded> {
        Some((self.files.pop()?, Ok(FILE_SECONDS)))
    }

    fn free(&mut self, _: Sound) {}

    fn now(&mut self) -> Option<f64> {
        self.now += FRAME_SECONDS;
        Some(self.now)
    }

    fn obey(&mut self, command: Command) {
        if let Command::Start { playback, .. } = command {
            if self.started.len() == MAX_NOTED {
                self.started.pop_front();
            }
            self.started.push_back(playback);
        }
    }

    fn set_visible(&mut self, _: bool) {}
}
