//! Function pointers whose code most players need not download.

use std::hint::black_box;

/// A function pointer in a `static`, marked so that `glowkiln dist` finds it. The code that only such
/// pointers reach goes into a second wasm file, which the shell fetches before it calls any of them.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Deferred<F> {
    mark: [u8; 8],
    function: F,
}

impl<F: Copy> Deferred<F> {
    /// Marks `function`.
    pub const fn new(function: F) -> Self {
        Self { mark: *b"\xd3\x9fdefer\xf1", function }
    }

    /// The function, which the compiler cannot see through to call it directly.
    pub fn get(&self) -> F {
        black_box(self).function
    }
}

/// Marks its caller as calling deferred functions without waiting for them. In a game that can reach
/// that caller other than through a [`Deferred`], nothing is deferred.
#[inline(always)]
pub(crate) fn mark_caller() {
    black_box(0x5e1d_c0de_7a11_ed75_i64);
}
