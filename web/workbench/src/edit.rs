//! Changes to a definition, each aimed by a JSON pointer, so that one kind of control serves every field.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// One change to a definition's JSON. Each holds a pointer, such as `/baked/layers/0/opacity`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Sets a field, which need not be there yet, or an item of a list.
    Set(String, Value),
    /// Puts an item into a list, before the one that the pointer names.
    Insert(String, Value),
    /// Removes a field or an item.
    Remove(String),
    /// Swaps an item with the one at another index of its list.
    Swap(String, usize),
}

impl Edit {
    /// Makes the change, and what has to follow from it. It is `None` if the pointer leads nowhere.
    pub(crate) fn apply(self, definition: &mut Value) -> Option<()> {
        let (Self::Set(pointer, _)
        | Self::Insert(pointer, _)
        | Self::Remove(pointer)
        | Self::Swap(pointer, _)) = self.clone();
        let before = definition.pointer(&pointer).cloned();
        let (parent, name) = pointer.rsplit_once('/')?;
        match (definition.pointer_mut(parent)?, self) {
            (Value::Object(fields), Self::Set(_, value)) => drop(fields.insert(name.to_owned(), value)),
            (Value::Object(fields), Self::Remove(_)) => drop(fields.remove(name)),
            (Value::Array(items), edit) => {
                let index: usize = name.parse().ok()?;
                match edit {
                    Self::Set(_, value) => *items.get_mut(index)? = value,
                    Self::Insert(_, value) if index <= items.len() => items.insert(index, value),
                    Self::Remove(_) if index < items.len() => drop(items.remove(index)),
                    Self::Swap(_, other) if index.max(other) < items.len() => items.swap(index, other),
                    _ => return None,
                }
            }
            _ => return None,
        }
        match name {
            "tileSize" => keep_points_in_place(definition, before?.as_f64()?),
            "loopMode" => make_frequencies_whole(definition),
            "t" => sort_keys(definition.pointer_mut(parent.rsplit_once('/')?.0)?),
            _ => Some(()),
        };
        Some(())
    }
}

fn keep_points_in_place(definition: &mut Value, old_size: f64) -> Option<()> {
    let scale = definition["baked"]["bake"]["tileSize"].as_f64()? / old_size;
    let scale_point = |point: &mut Value| {
        for axis in ["x", "y"] {
            point[axis] = json!(point[axis].as_f64().map(|along| (along * scale * 100.0).round() / 100.0));
        }
    };
    definition.get_mut("pivot").map(scale_point);
    definition["anchors"].as_array_mut()?.iter_mut().for_each(scale_point);
    Some(())
}

/// A loop joins up only if each layer makes whole cycles.
fn make_frequencies_whole(definition: &mut Value) -> Option<()> {
    let recipe = definition.get_mut("baked").filter(|recipe| recipe["bake"]["loopMode"] == "loop")?;
    for frequency in
        recipe["layers"].as_array_mut()?.iter_mut().filter_map(|layer| layer.get_mut("frequency"))
    {
        let cycles = frequency.as_f64().filter(|cycles| cycles.fract() != 0.0);
        if let Some(cycles) = cycles {
            *frequency = json!(cycles.abs().round().max(1.0).copysign(cycles));
        }
    }
    Some(())
}

fn sort_keys(keys: &mut Value) -> Option<()> {
    let time = |key: &Value| key["t"].as_f64().unwrap_or(0.0);
    keys.as_array_mut()?.sort_by(|a, b| time(a).total_cmp(&time(b)));
    Some(())
}
