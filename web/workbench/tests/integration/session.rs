//! Editing, undoing and keeping work.

use std::io::{Cursor, Read};

use glowkiln_vfx::{Manifest, Templates, builtin};
use glowkiln_workbench::{Archive, Edit, Session};
use serde_json::{Value, json};

fn session() -> Session {
    Session::new(Templates::standard(), [])
}

fn set(session: &mut Session, at: &str, value: Value, dragging: bool) {
    session.edit(Edit::Set(at.into(), value), dragging).unwrap();
}

fn get(session: &Session, at: &str) -> Value {
    json!(session.effect().definition()).pointer(at).cloned().unwrap_or_default()
}

#[test]
fn a_drag_is_undone_in_one_step() {
    let mut session = session();
    for (fps, dragging) in [(30, true), (5, true), (6, true), (6, false), (7, true), (8, false)] {
        set(&mut session, "/baked/bake/fps", fps.into(), dragging);
    }
    for expected in [6, 30] {
        session.undo();
        assert_eq!(get(&session, "/baked/bake/fps"), expected);
    }
    assert_eq!(session.history(), (false, true));
    session.redo();
    assert_eq!(get(&session, "/baked/bake/fps"), 6);
}

#[test]
fn a_wrong_edit_changes_nothing() {
    let mut session = session();
    assert!(session.edit(Edit::Set("/id".into(), "../up".into()), false).is_err());
    assert_eq!((get(&session, "/id"), session.history()), ("explosion".into(), (false, false)));
    assert_eq!(session.take_unsaved(), []);
}

#[test]
fn one_edit_brings_the_rest_into_line() {
    let mut session = session();
    session.select("preset:muzzle-flash");
    set(&mut session, "/baked/bake/tileSize", 64.into(), false);
    assert_eq!([get(&session, "/pivot/y"), get(&session, "/anchors/0/x")], [32, 59]);
    set(&mut session, "/baked/bake/loopMode", "loop".into(), false);
    assert!(session.effect().definition().baked.layers.iter().all(|layer| layer.frequency == 1.0));
    set(
        &mut session,
        "/baked/layers/0/opacity",
        json!([{ "t": 0, "value": 1 }, { "t": 0.5, "value": 0 }]),
        false,
    );
    set(&mut session, "/baked/layers/0/opacity/0/t", 0.75.into(), false);
    assert_eq!(get(&session, "/baked/layers/0/opacity/1"), json!({ "t": 0.75, "value": 1 }));
}

#[test]
fn only_the_users_work_is_stored_and_it_comes_back() {
    let mut before = session();
    set(&mut before, "/name", "Bang".into(), false);
    before.duplicate().unwrap();
    let stored: Vec<_> =
        before.take_unsaved().into_iter().map(|(slot, json)| (slot, json.unwrap())).collect();
    assert_eq!(stored.len(), 2);

    let mut after = Session::new(Templates::standard(), stored);
    assert!(
        after
            .effects()
            .map(|(_, effect)| effect.definition())
            .eq(before.effects().map(|(_, effect)| effect.definition()))
    );
    after.discard();
    assert_eq!(after.take_unsaved(), [("preset:explosion".to_owned(), None)]);
    after.undo();
    assert_eq!(get(&after, "/name"), "Bang");
}

#[test]
fn stored_work_that_cannot_be_read_is_left_alone() {
    let mut session =
        Session::new(Templates::standard(), [("own:0001".to_owned(), r#"{ "version": 99 }"#.to_owned())]);
    session.add_blank();
    assert!(session.take_unsaved().iter().all(|(slot, _)| slot != "own:0001"));
}

#[test]
fn a_workbench_of_other_templates_starts_with_a_blank_effect() {
    let mut session = Session::new(Templates::default().with(builtin::CRESCENT), []);
    session.discard();
    session.undo();
    assert_eq!(get(&session, "/baked/layers/0/template"), "crescent");
}

#[test]
fn bake_all_zips_every_grid_and_the_manifest_unless_two_collide() {
    let mut session = Session::new(Templates::default().with(builtin::CRESCENT), []);
    session.duplicate().unwrap();
    let mut archive = Archive::new(&session).unwrap();
    while archive.advance() {}
    let mut zip = zip::ZipArchive::new(Cursor::new(archive.finish())).unwrap();
    let mut read = |name: &str| {
        let mut bytes = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    assert_eq!(Manifest::from_json(&read("manifest.json")).unwrap().components.len(), 2);
    assert_eq!(read("mine/effect-2-2.png"), session.effect().bake().png_bytes);

    set(&mut session, "/id", "EFFECT-2".into(), false);
    assert!(Archive::new(&session).err().unwrap().contains("letter case"));
}
