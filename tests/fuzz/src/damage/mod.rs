//! Ways to damage a file. Most keep its structure, so that the damage gets past the first check.

mod binary;
mod json;
mod text;

pub use binary::{bytes, bytes_in_place, records};
pub use json::json;
pub use text::text;

use crate::Dice;

/// Nothing is repeated in a file of this many bytes, since repeats of repeats would fill the memory.
const GROWN: usize = 20_000;

/// Removes, repeats or moves one item, or repeats it very often.
fn rearrange<T: Clone>(dice: &mut Dice, items: &mut Vec<T>) {
    if items.is_empty() {
        return;
    }
    let (from, to) = (dice.below(items.len()), dice.below(items.len()));
    match dice.below(8) {
        0..3 => drop(items.remove(from)),
        3..5 => items.insert(to, items[from].clone()),
        5..7 => items.swap(from, to),
        _ => drop(items.splice(from..from, vec![items[from].clone(); dice.pick(&[20, 70, 300])])),
    }
}
