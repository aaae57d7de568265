//! Damage to text, word by word and line by line.

use super::{GROWN, bytes, rearrange};
use crate::Dice;

const NUMBERS: &str = "0 1 -1 2 3 0.5 -0 1e-9 1e-40 17 255 256 1024 8192 16383 -16384 65535 65536 262143 1e9 \
    2147483647 -2147483648 2147483649 4294967295 4294967296 18446744073709551615 3e38 -3e38 1e39 1e308 1e999 NaN inf";
const ODDITIES: [&str; 20] = [
    "",
    " ",
    "\0",
    "\r",
    "\n",
    "\u{feff}",
    "é",
    "𝄞",
    "\"",
    "<",
    ">",
    "&",
    "&#0;",
    "&#x110000;",
    "\\",
    "/",
    "../",
    ":",
    "%",
    "-",
];

pub(super) fn number(dice: &mut Dice) -> &'static str {
    dice.pick(&NUMBERS.split(' ').collect::<Vec<_>>())
}

pub(super) fn oddity(dice: &mut Dice) -> &'static str {
    dice.pick(&ODDITIES)
}

/// Changes a few numbers, words, lines or bytes of `sample`.
pub fn text(dice: &mut Dice, sample: &str) -> Vec<u8> {
    let mut file = sample.as_bytes().to_vec();
    dice.steps(4, |dice| match dice.below(12) {
        0 => bytes(dice, &mut file),
        1 | 2 if file.len() < GROWN => {
            dice.say("lines are rearranged");
            let mut lines = file.split_inclusive(|&byte| byte == b'\n').collect();
            rearrange(dice, &mut lines);
            file = lines.concat();
        }
        _ => change_a_word(dice, &mut file),
    });
    file
}

fn change_a_word(dice: &mut Dice, file: &mut Vec<u8>) {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let mut words: Vec<&[u8]> = file.chunk_by(|a, b| in_word(a) && in_word(b)).collect();
    let places = |suits: &dyn Fn(&u8) -> bool| (0..words.len()).filter(|&at| suits(&words[at][0])).collect();
    let (numbers, names): (Vec<_>, Vec<_>) = (places(&u8::is_ascii_digit), places(&in_word));
    let (at, word) = match dice.below(8) {
        0..6 if !numbers.is_empty() => (dice.pick(&numbers), number(dice).as_bytes()),
        0..7 if !names.is_empty() => (dice.pick(&names), words[dice.pick(&names)]),
        _ if !words.is_empty() => (dice.below(words.len()), oddity(dice).as_bytes()),
        _ => return,
    };
    let around = words[at.saturating_sub(3)..=at].concat();
    dice.say(format_args!("the end of `{}` becomes `{}`", around.escape_ascii(), word.escape_ascii()));
    words[at] = word;
    *file = words.concat();
}
