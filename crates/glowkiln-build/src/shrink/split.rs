//! Finds the code that is reached only through the runtime's `Deferred` function pointers.

use std::collections::BTreeSet;

use super::program::Program;

/// In memory, the pointer of a `glowkiln_draw::Deferred` follows these bytes.
pub(super) const POINTER_MARK: [u8; 8] = *b"\xd3\x9fdefer\xf1";
/// A constant in any function that calls such pointers without asking whether their code has arrived.
pub(super) const CALLER_MARK: i64 = 0x5e1d_c0de_7a11_ed75;
/// Functions with the same code share a pointer, so a short one may have a second job.
pub(super) const LEAST_BYTES: usize = 64;

/// Which function goes where, by their numbers in the whole program.
pub(super) struct Split {
    pub main: Vec<u32>,
    pub deferred: Vec<u32>,
    /// The functions and imports of the main part that the deferred part calls.
    pub shared: Vec<u32>,
}

pub(super) fn of(program: &Program) -> Split {
    let marks = program.memory.array_windows::<12>().step_by(4);
    let marked: Vec<_> = marks.filter_map(|bytes| bytes.strip_prefix(&POINTER_MARK)).collect();
    let is_deferred = |&(pointer, function): &(u32, u32)| {
        marked.contains(&&pointer.to_le_bytes()[..])
            && program.defined().contains(&function)
            && program.function(function).body.as_bytes().len() >= LEAST_BYTES
    };
    let others = program.pointers.iter().filter(|pointer| !is_deferred(pointer)).map(|pointer| pointer.1);
    let mut main = reached(program, others.chain(program.entries.iter().copied()).collect());
    // A game that paints kept layers, for one, runs the software renderer whatever the browser.
    if main.iter().any(|&function| program.function(function).constants.contains(&CALLER_MARK)) {
        main = program.defined().collect();
    }
    let deferred: Vec<_> = program.defined().filter(|function| !main.contains(function)).collect();
    let called = deferred.iter().flat_map(|&function| &program.function(function).calls);
    let shared: BTreeSet<_> = called.copied().filter(|function| !deferred.contains(function)).collect();
    Split { main: main.into_iter().collect(), deferred, shared: shared.into_iter().collect() }
}

/// The defined functions among `waiting`, and all that they call.
fn reached(program: &Program, mut waiting: Vec<u32>) -> BTreeSet<u32> {
    let mut reached = BTreeSet::new();
    while let Some(function) = waiting.pop() {
        if program.defined().contains(&function) && reached.insert(function) {
            waiting.extend(&program.function(function).calls);
        }
    }
    reached
}
