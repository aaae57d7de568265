//! Turning trunk's output into a site.

use glowkiln_build::{BuildError, Download, Quality};
use serde_json::Value;

use crate::games::Games;

const ICON: &[u8] = include_bytes!("../../page/icon.png");

/// Lays out what trunk would have built, with `asset` as the one PNG, and publishes it as `page`.
fn publish(games: &Games, page: &str, asset: &str) -> Download {
    games.write("built/index.html", "<meta content=glowkiln-unstamped>");
    games.write("built/game_bg.wasm", [0; 5000]);
    games.write("built/icon.png", ICON);
    games.write("built/assets/big bat.png", asset);
    games.write("built/assets/.DS_Store", "");
    let site = games.site().unwrap();
    site.publish(site.choose(&[page]).unwrap()[0], Quality::Play, &games.path("built")).unwrap()
}

fn worker_settings(games: &Games) -> Value {
    let worker = games.read("dist/sw.js");
    serde_json::from_str(worker.rsplit_once("\nserveOffline(").unwrap().1.trim_end_matches(");\n")).unwrap()
}

#[test]
fn the_worker_lists_every_file_but_hidden_ones_with_its_hash() {
    let games = Games::new(&["front"], "");
    publish(&games, "front", "abc");
    let build = worker_settings(&games);
    let names: Vec<_> = build["files"].as_object().unwrap().keys().collect();
    assert_eq!(
        names,
        ["assets/big bat.png", "game_bg.wasm", "icon.png", "index.html", "manifest.webmanifest"]
    );
    assert_eq!(build["files"]["assets/big bat.png"], "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
    assert_eq!(
        games.read("dist/index.html"),
        format!("<meta content={}/5000>", build["version"].as_str().unwrap())
    );
}

#[test]
fn the_version_changes_exactly_when_a_file_does() {
    let games = Games::new(&["front"], "");
    let [first, again, changed] = ["abc", "abc", "abd"].map(|asset| {
        publish(&games, "front", asset);
        worker_settings(&games)["version"].clone()
    });
    assert_eq!(first, again);
    assert_ne!(first, changed);
}

#[test]
fn rebuilding_the_front_page_removes_its_old_files_and_keeps_the_other_pages() {
    let games = Games::new(&["arcade", "front"], "");
    publish(&games, "arcade", "kept");
    games.write("dist/old_bg.wasm", "");
    games.write("dist/assets/old.png", "");
    publish(&games, "front", "new");
    assert!(!games.path("dist/old_bg.wasm").exists() && !games.path("dist/assets/old.png").exists());
    assert_eq!(games.read("dist/arcade/assets/big bat.png"), "kept");
}

#[test]
fn a_repository_that_publishes_the_site_outlives_a_rebuild() {
    let games = Games::new(&["front"], "");
    games.write("dist/.git/HEAD", "pages");
    games.write("dist/.nojekyll", "");
    publish(&games, "front", "");
    assert!(games.read("dist/.git/HEAD") == "pages" && games.path("dist/.nojekyll").exists());
}

#[test]
fn the_manifest_carries_the_games_settings() {
    let games =
        Games::new(&["front"], "title = 'Bats & \"Moths\"'\norientation = 'landscape'\nbackground = '#123'");
    publish(&games, "front", "");
    let manifest: Value = serde_json::from_str(&games.read("dist/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["name"], "Bats & \"Moths\"");
    assert_eq!(manifest["orientation"], "landscape");
    assert_eq!(manifest["theme_color"], "#123");
    assert_eq!(manifest["icons"][0]["sizes"], "512x512");
}

#[test]
fn a_page_that_opts_out_of_offline_play_has_no_manifest() {
    let games = Games::new(&["front"], "offline = false");
    publish(&games, "front", "");
    assert!(!games.path("dist/manifest.webmanifest").exists());
}

#[test]
fn a_budget_counts_gzipped_wasm_and_scripts_to_the_byte() {
    let download = publish(&Games::new(&["front"], ""), "front", "");
    assert!(
        (20..100).contains(&download.wasm) && download.scripts > 500 && download.assets > 5000,
        "{download}"
    );
    download.check(download.wasm + download.scripts).unwrap();
    assert!(matches!(
        download.check(download.wasm + download.scripts - 1),
        Err(BuildError::OverBudget { .. })
    ));
}

#[test]
fn a_deferred_wasm_is_reported_only_where_there_is_one() {
    let whole = Download { page: "moths".into(), wasm: 9000, scripts: 1000, deferred: 0, assets: 500 };
    assert!(whole.to_string().ends_with("10.0 KB gzipped (wasm 9.0, scripts 1.0), and 0.5 KB of assets"));
    assert!(Download { deferred: 2000, ..whole }.to_string().contains("2.0 KB more without WebGL2"));
}
