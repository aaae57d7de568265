//! Damage to binary files.

use super::rearrange;
use crate::Dice;

/// Overwrites a few bytes with a number at the edge of its type, in either byte order.
pub fn bytes_in_place(dice: &mut Dice, file: &mut [u8]) {
    if file.is_empty() {
        return;
    }
    let at = dice.below(file.len());
    let width = dice.pick(&[1, 1, 2, 2, 4]).min(file.len() - at);
    let top = 1_u32 << (8 * width - 1);
    let choices = [
        dice.count(),
        dice.number().to_bits(),
        u32::from(file[at]) ^ 1 << dice.below(8),
        dice.pick(&[0, 1, 2, 3, top - 1, top, u32::MAX]),
    ];
    file[at..][..width].copy_from_slice(&dice.pick(&choices).to_le_bytes()[..width]);
    if dice.chance(0.3) {
        file[at..][..width].reverse();
    }
    dice.say(format_args!("bytes from {at} become {:?}", &file[at..][..width]));
}

/// Overwrites bytes, or now and then moves them or cuts the file short.
pub fn bytes(dice: &mut Dice, file: &mut Vec<u8>) {
    match dice.below(16) {
        0 => file.truncate(dice.below(file.len())),
        1 => rearrange(dice, file),
        _ => return bytes_in_place(dice, file),
    }
    dice.say("bytes are moved or cut");
}

/// Damages one record, or the order of them. The caller then frames them with the right lengths and checksums.
pub fn records(dice: &mut Dice, records: &mut Vec<Vec<u8>>) {
    if records.is_empty() || dice.chance(0.2) {
        dice.say("records are rearranged");
        return rearrange(dice, records);
    }
    let index = dice.below(records.len());
    dice.say(format_args!("in record {index}:"));
    bytes(dice, &mut records[index]);
}
