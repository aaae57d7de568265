//! Damage to JSON that leaves it JSON.

use serde_json::Value;

use super::text::{number, oddity};
use super::{GROWN, rearrange, text};
use crate::Dice;

/// Changes a few values of `sample`, or now and then its text.
pub fn json(dice: &mut Dice, sample: &str) -> Vec<u8> {
    if dice.chance(0.2) {
        return text(dice, sample);
    }
    let original: Value = serde_json::from_str(sample).expect("a sample is JSON");
    let mut places = Vec::new();
    list_places(&original, String::new(), &mut places);
    let mut changed = original.clone();
    dice.steps(3, |dice| {
        let (place, other) = (dice.pick(&places), original.pointer(&dice.pick(&places)));
        let can_grow = changed.to_string().len() < GROWN;
        let Some(value) = changed.pointer_mut(&place) else { return };
        match (&mut *value, dice.chance(0.85)) {
            (Value::Number(_), true) => *value = number(dice).parse().unwrap_or_default(),
            (Value::Bool(on), true) => *on = !*on,
            (Value::String(text), true) => text.insert_str(dice.pick(&[0, text.len()]), oddity(dice)),
            (Value::Array(items), true) if can_grow => rearrange(dice, items),
            (Value::Object(fields), true) if !fields.is_empty() => {
                fields.remove(&dice.pick(&fields.keys().cloned().collect::<Vec<_>>()));
            }
            _ => *value = other.cloned().unwrap_or_default(),
        }
        dice.say(format_args!("{place} becomes {:.200}", value.to_string()));
    });
    changed.to_string().into_bytes()
}

fn list_places(value: &Value, place: String, places: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(at, item)| (at.to_string(), item));
    let fields = value.as_object().into_iter().flatten().map(|(name, field)| (name.clone(), field));
    items.chain(fields).for_each(|(key, inner)| list_places(inner, format!("{place}/{key}"), places));
    places.push(place);
}
