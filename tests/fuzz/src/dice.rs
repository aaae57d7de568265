//! The random choices of one case, split into steps that can be left out one by one.

use std::fmt::Display;
use std::rc::Rc;

use glowkiln::prelude::*;

const WILD_NUMBERS: [f32; 16] = [
    0.0,
    -0.0,
    1e-40,
    1e-30,
    -1e-6,
    0.5,
    1e5,
    -1e5,
    2.2e9,
    -3e9,
    1e30,
    f32::MAX,
    f32::MIN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::NAN,
];
const WILD_COUNTS: [u32; 8] = [0, 1, 256, 8193, 65_536, (1 << 31) - 1, 1 << 31, u32::MAX];

/// Makes a case's choices.
pub struct Dice {
    rng: Rng,
    step: u64,
    /// While a case is being explained, the steps to leave out.
    skipped: Option<Rc<[u64]>>,
}

impl Dice {
    /// The choices of the case with this seed.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed).fork(), step: 0, skipped: None }
    }

    /// Prints each step before it is taken, after its number, and leaves out those that are `skipped`.
    pub fn explained(self, skipped: &[u64]) -> Self {
        Self { skipped: Some(skipped.into()), ..self }
    }

    /// Takes up to `most` steps. Each has choices of its own, so leaving one out changes no other.
    pub(crate) fn steps(&mut self, most: usize, mut take: impl FnMut(&mut Self)) {
        for _ in 0..=self.below(most) {
            let step = self.rng.u64();
            if !self.skipped.as_ref().is_some_and(|skipped| skipped.contains(&step)) {
                take(&mut Self { rng: Rng::new(step).fork(), step, skipped: self.skipped.clone() });
            }
        }
    }

    /// Choices for later, or for a closure to own.
    pub(crate) fn fork(&mut self) -> Self {
        Self { rng: self.rng.fork(), step: self.step, skipped: self.skipped.clone() }
    }

    pub(crate) fn say(&self, what: impl Display) {
        if self.skipped.is_some() {
            println!("{} {}", self.step, what.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
        }
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.rng.below(count as u32) as usize
    }

    pub(crate) fn chance(&mut self, probability: f32) -> bool {
        self.rng.chance(probability)
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.rng.range(low..high)
    }

    /// A place on the stage or near it, or now and then a number that no game means.
    pub(crate) fn number(&mut self) -> f32 {
        if self.chance(0.2) { self.pick(&WILD_NUMBERS) } else { self.between(-6.0, 30.0) }
    }

    /// A small size, or now and then one at the edge of an integer.
    pub(crate) fn count(&mut self) -> u32 {
        if self.chance(0.2) { self.pick(&WILD_COUNTS) } else { self.rng.below(20) + 1 }
    }
}

/// Makes one of some calls. When a case is explained, it is printed with its arguments.
macro_rules! one_of {
    ($dice:expr, ($($argument:ident),*), [$($call:expr),* $(,)?]) => {{
        const CALLS: &[&str] = &[$(stringify!($call)),*];
        let chosen = $dice.below(CALLS.len());
        $dice.say(format_args!(concat!("{} //" $(, " ", stringify!($argument), "={:?}")*), CALLS[chosen] $(, $argument)*));
        let mut indexes = 0..;
        $(if indexes.next() == Some(chosen) {
            let _ = $call;
        })*
    }};
}
pub(crate) use one_of;
