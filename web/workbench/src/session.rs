//! The work in hand: the presets, the user's own effects, and the history of changes to them.

use std::collections::{BTreeMap, BTreeSet};

use glowkiln_vfx::{Definition, Effect, Mistake, Templates};
use serde_json::json;

use crate::{Edit, PRESETS};

/// How many changes can be undone.
const HISTORY: usize = 500;
const FIRST_SHOWN: &str = "preset:explosion";

/// What a slot held before a change, or nothing if it was empty.
type Memory = (String, Option<String>);

/// Every effect on the bench. Each has a slot, whose name stays the same when the effect's id is edited.
pub struct Session {
    templates: Templates,
    /// The presets as they came, by slot.
    presets: BTreeMap<String, String>,
    effects: BTreeMap<String, Effect>,
    /// Every slot that is stored, even if it cannot be read with these templates, so that none is reused.
    taken: BTreeSet<String>,
    current: String,
    undo: Vec<Memory>,
    redo: Vec<Memory>,
    /// Whether the last change was part of a drag that has not ended.
    dragging: bool,
    unsaved: BTreeSet<String>,
}

impl Session {
    /// The presets, with the `stored` slots and definitions of an earlier visit in their place or beside them.
    pub fn new(templates: Templates, stored: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut effects = BTreeMap::new();
        for effect in PRESETS.iter().flat_map(|json| Effect::from_json(json, &templates)) {
            effects.insert(format!("preset:{}", effect.definition().id), effect);
        }
        let presets =
            effects.iter().map(|(slot, effect)| (slot.clone(), effect.definition().to_json())).collect();
        let mut taken = BTreeSet::new();
        for (slot, json) in stored {
            taken.insert(slot.clone());
            effects.extend(Effect::from_json(json, &templates).map(|effect| (slot, effect)));
        }
        let (undo, redo, dragging, unsaved) = Default::default();
        let current = FIRST_SHOWN.to_owned();
        let mut session = Self { templates, presets, effects, taken, current, undo, redo, dragging, unsaved };
        if session.effects.is_empty() {
            session.add_blank();
            session.undo.clear();
        }
        session.find_a_current();
        session
    }

    /// The templates that layers may use.
    pub fn templates(&self) -> &Templates {
        &self.templates
    }

    /// Every effect, with its slot.
    pub fn effects(&self) -> impl Iterator<Item = (&str, &Effect)> {
        self.effects.iter().map(|(slot, effect)| (slot.as_str(), effect))
    }

    /// The slot that is being edited.
    pub fn slot(&self) -> &str {
        &self.current
    }

    /// The effect that is being edited.
    pub fn effect(&self) -> &Effect {
        &self.effects[&self.current]
    }

    /// Whether a slot is a preset's, and so can be restored but not deleted.
    pub fn is_preset(&self, slot: &str) -> bool {
        self.presets.contains_key(slot)
    }

    /// Whether a slot holds the user's work: an effect of their own, or a preset that they have changed.
    pub fn is_work(&self, slot: &str) -> bool {
        self.taken.contains(slot)
    }

    /// Goes to another slot, if it has an effect.
    pub fn select(&mut self, slot: &str) {
        if self.effects.contains_key(slot) {
            (self.current, self.dragging) = (slot.to_owned(), false);
        }
    }

    /// Changes the effect, unless that would make it wrong. The edits of one drag, up to the first that is not
    /// `dragging`, are undone together.
    pub fn edit(&mut self, edit: Edit, dragging: bool) -> Result<(), Mistake> {
        let mut json = json!(self.effect().definition());
        edit.apply(&mut json);
        let effect = Effect::from_json(json.to_string(), &self.templates)?;
        let changed = effect.definition() != self.effect().definition();
        if changed {
            let memory = self.put(self.current.clone(), Some(effect));
            if !self.dragging {
                self.remember(memory);
            }
        }
        self.dragging = dragging && (changed || self.dragging);
        Ok(())
    }

    /// Ends a drag with no last edit.
    pub fn end_drag(&mut self) {
        self.dragging = false;
    }

    /// Adds the definition in a file, and goes to it.
    pub fn open(&mut self, file: &[u8]) -> Result<(), Mistake> {
        let effect = Effect::from_json(file, &self.templates)?;
        let slot = (1..).map(|number| format!("own:{number:04}")).find(|slot| !self.taken.contains(slot));
        let memory = self.put(slot.unwrap_or_default(), Some(effect));
        self.remember(memory);
        Ok(())
    }

    /// Adds an effect of one layer.
    pub fn add_blank(&mut self) {
        let first = self.templates.iter().next().expect("a workbench needs at least one template");
        let blank = json!({ "id": self.free_id("effect"), "name": "New effect", "category": "mine", "kind": "baked", "baked": {
            "bake": { "frameCount": 16, "fps": 24, "tileSize": 128, "loopMode": "loop" },
            "palette": ["#3a0f5a", "#c92b4b", "#ff7a14", "#ffc93c", "#fffbe0"],
            "layers": [{ "template": first.name }],
        }});
        self.open(blank.to_string().as_bytes()).expect("a template's defaults are valid");
    }

    /// Adds a copy of the effect, under another id.
    pub fn duplicate(&mut self) -> Result<(), Mistake> {
        let original = self.file();
        let copy = Definition {
            id: self.free_id(&original.id),
            name: format!("{} copy", original.name),
            ..original
        };
        self.open(copy.to_json().as_bytes())
    }

    /// Restores a preset, or deletes an effect of the user's own unless it is the last.
    pub fn discard(&mut self) {
        let preset = self.presets.get(&self.current).cloned();
        if self.is_work(&self.current) && (preset.is_some() || self.effects.len() > 1) {
            let memory = self.restore((self.current.clone(), preset));
            self.remember(memory);
        }
    }

    /// The effect's definition, to be saved as a file.
    pub fn file(&self) -> Definition {
        let definition = self.effect().definition().clone();
        // A preset's schema is given by a path that means nothing outside its own folder.
        if self.is_preset(&self.current) { Definition { schema: None, ..definition } } else { definition }
    }

    /// Whether there is anything to undo, and to redo.
    pub fn history(&self) -> (bool, bool) {
        (!self.undo.is_empty(), !self.redo.is_empty())
    }

    /// Takes back the last change, and goes to the effect that it was made to.
    pub fn undo(&mut self) {
        let undone = self.undo.pop().map(|memory| self.restore(memory));
        self.redo.extend(undone);
    }

    /// Makes the last undone change again.
    pub fn redo(&mut self) {
        let redone = self.redo.pop().map(|memory| self.restore(memory));
        self.undo.extend(redone);
    }

    /// The slots that have changed since this was last called, each with what to store, or nothing to forget it.
    pub fn take_unsaved(&mut self) -> Vec<(String, Option<String>)> {
        let slots = std::mem::take(&mut self.unsaved).into_iter();
        slots.map(|slot| (slot.clone(), self.json_of(&slot).filter(|_| self.is_work(&slot)))).collect()
    }

    fn json_of(&self, slot: &str) -> Option<String> {
        self.effects.get(slot).map(|effect| effect.definition().to_json())
    }

    fn remember(&mut self, memory: Memory) {
        if self.undo.len() == HISTORY {
            self.undo.remove(0);
        }
        self.undo.push(memory);
        self.redo.clear();
    }

    fn restore(&mut self, (slot, json): Memory) -> Memory {
        self.dragging = false;
        self.put(slot, json.and_then(|json| Effect::from_json(json, &self.templates).ok()))
    }

    /// Fills or empties a slot, goes to it, and returns what it held.
    fn put(&mut self, slot: String, effect: Option<Effect>) -> Memory {
        let before = self.json_of(&slot);
        match effect {
            Some(effect) => self.effects.insert(slot.clone(), effect),
            None => self.effects.remove(&slot),
        };
        if self.json_of(&slot).as_ref() == self.presets.get(&slot) {
            self.taken.remove(&slot);
        } else {
            self.taken.insert(slot.clone());
        }
        self.unsaved.insert(slot.clone());
        self.current.clone_from(&slot);
        self.find_a_current();
        (slot, before)
    }

    fn find_a_current(&mut self) {
        if !self.effects.contains_key(&self.current) {
            self.current = self.effects.keys().next().cloned().unwrap_or_default();
        }
    }

    fn free_id(&self, stem: &str) -> String {
        let is_free =
            |id: &String| self.effects().all(|(_, other)| !other.definition().id.eq_ignore_ascii_case(id));
        (2..).map(|number| format!("{stem}-{number}")).find(is_free).unwrap_or_default()
    }
}
