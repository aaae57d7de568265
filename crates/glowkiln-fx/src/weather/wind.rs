//! The one wind that rain, grass, smoke and clouds share.

/// Each gust's rate in radians a second, and its share of the gusting.
const GUSTS: [(f64, f64); 3] = [(0.37, 0.5), (0.93, 0.3), (2.21, 0.2)];

/// A wind along x: a steady part, and gusts that are a sum of slow sines. It is a function of time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wind {
    /// The mean speed, in units a second. Above 0 it blows to the right.
    pub speed: f32,
    /// The most that gusts add or take away.
    pub gusts: f32,
}

impl Wind {
    /// The speed at `time`.
    pub fn at(self, time: f64) -> f32 {
        let gusting: f64 = GUSTS.iter().map(|(rate, share)| share * libm::sin(rate * time)).sum();
        self.speed + self.gusts * gusting as f32
    }
}
