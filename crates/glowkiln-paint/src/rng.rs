//! A seeded stream of random numbers.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;

use crate::hash;

/// Random numbers that are the same, bit for bit, natively and in wasm. Not for secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

impl Rng {
    /// The stream that `seed` names.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The seed of a stream that goes on from here, for saving.
    pub fn state(&self) -> u64 {
        self.0
    }

    /// A separate stream, so that drawing more from one leaves the other unchanged.
    pub fn fork(&mut self) -> Self {
        Self::new(self.u64())
    }

    /// Any `u64`.
    #[inline]
    pub fn u64(&mut self) -> u64 {
        // WyRand. A crate may change its stream in any release, and saves and replays depend on this one.
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        product as u64 ^ (product >> 64) as u64
    }

    /// Any `u32`.
    #[inline]
    pub fn u32(&mut self) -> u32 {
        self.u64() as u32
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn f32(&mut self) -> f32 {
        hash::unit(self.u32())
    }

    /// A number between the ends of `range`.
    #[inline]
    pub fn range(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.f32()
    }

    /// A whole number less than `count`, or 0 if that is 0.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.u32()) * u64::from(count)) >> 32) as u32
    }

    /// True with a `probability` from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.f32() < probability
    }

    /// An angle in radians.
    pub fn angle(&mut self) -> f32 {
        self.f32() * TAU
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.angle())
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
