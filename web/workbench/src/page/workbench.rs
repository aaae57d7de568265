//! What the page does about each action, and on each animation frame.

use glowkiln_vfx::{Effect, Mistake, Painter, Point, Templates};
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom::{self, Depth, document, part, patch};
use super::store;
use crate::view::{self, Action, Look, Tab};
use crate::{Archive, Edit, Session, best_moment};

const CANNOT_STORE: &str = "This browser is not keeping your work. Save the definition before you leave.";

pub struct Workbench {
    pub session: Session,
    pub look: Look,
    painter: Painter,
    rgba: Vec<u8>,
    /// The place in the effect, in frames.
    playhead: f64,
    last_frame_ms: f64,
    /// The frame on the preview, unless the effect has changed since.
    shown: Option<u32>,
    /// The slots in the library when its pictures were last all painted.
    thumbnails: Vec<String>,
    archive: Option<Archive>,
}

impl Workbench {
    pub fn new(templates: Templates) -> Self {
        let (stored, current) = store::read().unwrap_or_default();
        let mut session = Session::new(templates, stored);
        session.select(&current);
        let (look, painter, rgba, playhead, last_frame_ms, shown, thumbnails, archive) = Default::default();
        Self { session, look, painter, rgba, playhead, last_frame_ms, shown, thumbnails, archive }
    }

    pub fn act(&mut self, action: Action) -> Result<(), JsValue> {
        self.look.message.clear();
        self.session.end_drag();
        let (session, look) = (&mut self.session, &mut self.look);
        match action {
            Action::Edit(edit) => return self.edit(edit, false),
            Action::EditAndUnfold(edit, at) => {
                look.unfolded = at;
                return self.edit(edit, false);
            }
            Action::Unfold(at) => {
                look.unfolded = if look.unfolded == at { String::new() } else { at };
                self.show()?;
                return dom::reveal(&part("panel"), ".unfolded");
            }
            Action::Show(tab) => {
                look.tab = tab;
                part("panel").set_scroll_top(0);
            }
            Action::Select(slot) => {
                session.select(&slot);
                (look.unfolded, look.placing, look.paused, self.playhead) = Default::default();
            }
            Action::Place(point) => look.placing = point,
            Action::Play => look.paused = !look.paused,
            Action::Backdrop => look.backdrop += 1,
            Action::Undo => session.undo(),
            Action::Redo => session.redo(),
            Action::New => {
                session.add_blank();
                (look.tab, look.unfolded) = (Tab::Layers, "/baked/layers/0".into());
            }
            Action::Duplicate => look.message = session.duplicate().err().map(in_words).unwrap_or_default(),
            Action::Discard => session.discard(),
            Action::Save => {
                let definition = session.file();
                dom::download(
                    &format!("{}.json", definition.id),
                    "application/json",
                    definition.to_json().as_bytes(),
                )?;
            }
            Action::DownloadGrid => {
                let effect = session.effect();
                dom::download(
                    &format!("{}.png", effect.definition().id),
                    "image/png",
                    &effect.bake().png_bytes,
                )?;
            }
            Action::BakeAll => match Archive::new(session) {
                Ok(archive) => self.archive = Some(archive),
                Err(collision) => look.message = collision,
            },
        }
        self.show()
    }

    pub fn edit(&mut self, edit: Edit, dragging: bool) -> Result<(), JsValue> {
        // Half of a pivot can be typed only if the other half is written down first.
        let edit = match edit {
            Edit::Set(at, value) if at.starts_with("/pivot/") => {
                let mut pivot = json!(self.session.effect().entry().pivot);
                pivot[&at["/pivot/".len()..]] = value;
                Edit::Set("/pivot".into(), pivot)
            }
            other => other,
        };
        self.look.message = self.session.edit(edit, dragging).err().map(in_words).unwrap_or_default();
        if dragging { self.show_controls(Depth::Changes) } else { self.show() }
    }

    pub fn open(&mut self, name: &str, file: &[u8]) -> Result<(), JsValue> {
        if let Err(mistake) = self.session.open(file) {
            self.look.message += &format!("{}\n", mistake.in_file(name));
        }
        self.show()
    }

    /// Moves the chosen point to a place on the preview, given from 0 to 1 each way.
    pub fn place(&mut self, across: f64, down: f64, dragging: bool) -> Result<(), JsValue> {
        let effect = self.session.effect();
        let [x, y] =
            [across, down].map(|part| (part.clamp(0.0, 1.0) * f64::from(effect.frames().tile_size)).round());
        let edit = match self
            .look
            .placing
            .and_then(|index| Some((index, effect.definition().anchors.get(index)?)))
        {
            Some((index, anchor)) => {
                Edit::Set(format!("/anchors/{index}"), json!({ "name": anchor.name, "x": x, "y": y }))
            }
            None => Edit::Set("/pivot".into(), json!(Point { x, y })),
        };
        self.edit(edit, dragging)
    }

    pub fn scrub(&mut self, frame: f64) -> Result<(), JsValue> {
        (self.playhead, self.look.paused) = (frame, true);
        self.show()
    }

    /// Stores what has changed, and brings the page up to date.
    pub fn show(&mut self) -> Result<(), JsValue> {
        self.show_controls(Depth::Whole)?;
        patch(&part("tabs"), &view::tabs(&self.look), Depth::Changes)?;
        patch(&part("library"), &view::library(&self.session), Depth::Whole)?;
        self.paint_thumbnails()
    }

    /// As much of [`show`](Self::show) as a drag needs on each move.
    fn show_controls(&mut self, depth: Depth) -> Result<(), JsValue> {
        let changes = self.session.take_unsaved();
        if store::write(&changes, self.session.slot()).is_err() && !changes.is_empty() {
            self.look.message = CANNOT_STORE.into();
        }
        let (session, look) = (&self.session, &mut self.look);
        look.placing = look.placing.filter(|&index| index < session.effect().definition().anchors.len());
        part("workbench").set_attribute("data-tab", &format!("{:?}", look.tab))?;
        part("stage").set_attribute("data-backdrop", view::backdrop(look))?;
        part("message").set_text_content(Some(&look.message));
        patch(&part("header"), &view::header(session), depth)?;
        patch(&part("markers"), &view::markers(session, look), depth)?;
        patch(&part("transport"), &view::transport(session, look), depth)?;
        patch(&part("panel"), &view::panel(session, look), depth)?;
        self.shown = None;
        Ok(())
    }

    fn paint_thumbnails(&mut self) -> Result<(), JsValue> {
        let canvases = document().query_selector_all("#library canvas")?;
        let canvases: Vec<Element> =
            (0..canvases.length()).filter_map(|index| Some(canvases.get(index)?.unchecked_into())).collect();
        let slots: Vec<String> =
            canvases.iter().filter_map(|canvas| canvas.get_attribute("data-slot")).collect();
        for (index, (canvas, slot)) in canvases.iter().zip(&slots).enumerate() {
            let is_stale = self.thumbnails.get(index) != Some(slot) || slot == self.session.slot();
            if is_stale && let Some((_, effect)) = self.session.effects().find(|(other, _)| other == slot) {
                paint(&mut self.painter, &mut self.rgba, effect, best_moment(effect), canvas)?;
            }
        }
        self.thumbnails = slots;
        Ok(())
    }

    pub fn animate(&mut self, now_ms: f64) -> Result<(), JsValue> {
        let frames = self.session.effect().frames();
        let elapsed = (now_ms - std::mem::replace(&mut self.last_frame_ms, now_ms)) / 1000.0;
        let advance = if self.look.paused { 0.0 } else { elapsed * frames.fps };
        self.playhead = (self.playhead + advance) % f64::from(frames.frame_count);
        let frame = self.playhead as u32;
        if self.shown.replace(frame) != Some(frame) {
            paint(
                &mut self.painter,
                &mut self.rgba,
                self.session.effect(),
                frames.time_of(frame),
                &part("preview"),
            )?;
            js_sys::Reflect::set(&part("scrub"), &"value".into(), &frame.into())?;
        }
        self.bake_some_more()
    }

    fn bake_some_more(&mut self) -> Result<(), JsValue> {
        let Some(mut archive) = self.archive.take() else { return Ok(()) };
        let (done, total) = archive.progress();
        if archive.advance() {
            self.look.message = format!("Baking {} of {total}…", done + 1);
            self.archive = Some(archive);
        } else {
            self.look.message.clear();
            dom::download("effects.zip", "application/zip", &archive.finish())?;
        }
        part("message").set_text_content(Some(&self.look.message));
        Ok(())
    }
}

fn paint(
    painter: &mut Painter,
    rgba: &mut Vec<u8>,
    effect: &Effect,
    t: f32,
    canvas: &Element,
) -> Result<(), JsValue> {
    painter.paint(effect, t, rgba);
    dom::paint(canvas, effect.frames().tile_size, rgba)
}

/// A refused edit, without its place in a file that the user has not seen.
fn in_words(mistake: Mistake) -> String {
    format!("Not changed: {}; {}", mistake.problem, mistake.suggestion)
}
