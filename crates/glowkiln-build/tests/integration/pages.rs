//! Finding pages and reading their settings.

use std::net::TcpListener;

use glowkiln_build::{ServeOptions, Toolbox};

use crate::games::Games;

#[test]
fn the_front_page_comes_first_and_lies_at_the_top() {
    let site = Games::new(&["arcade", "front"], "").site().unwrap();
    let [front, arcade] = site.pages() else { panic!("there are two pages") };
    assert!(site.dist_folder(front).ends_with("dist"));
    assert!(site.dist_folder(arcade).ends_with("dist/arcade"));
}

#[test]
fn an_unknown_page_is_answered_with_the_known_ones() {
    let error = Games::new(&["arcade", "front"], "").site().unwrap().choose(&["arcad"]).unwrap_err();
    assert_eq!(error.to_string(), "there is no page called `arcad`; the pages are: front, arcade");
}

#[test]
fn a_bad_setting_names_its_file_and_its_cause() {
    for (setting, cause) in [
        ("titel = 'Moths'", "unknown field `titel`"),
        ("orientation = 'tall'", "`portrait`"),
        ("offline = 'no'", "expected a boolean"),
        ("background = '#123;}'", "background must look like"),
    ] {
        let error = Games::new(&["front"], setting).site().unwrap_err().to_string();
        assert!(error.contains("Cargo.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_page_may_not_take_the_folder_of_the_front_pages_assets() {
    assert!(
        Games::new(&["assets", "front"], "")
            .site()
            .unwrap_err()
            .to_string()
            .contains("can't be called `assets`")
    );
}

#[test]
fn a_port_in_use_is_reported_before_anything_is_built() {
    let games = Games::new(&["front"], "");
    let site = games.site().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let options = ServeOptions { port: taken.local_addr().unwrap().port(), lan: false };
    let error = site
        .serve(&site.pages()[0], &[], options, &mut Toolbox::with_path(games.path("cache"), vec![]))
        .unwrap_err();
    assert!(error.to_string().contains("--port"), "{error}");
    assert!(!games.path("target").exists());
}
