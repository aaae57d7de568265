//! Has the browser fetch the files that a game starts with while its wasm is still on its way.

use std::path::Path;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::error::{BuildError, Result};
use crate::files::published_files;
use crate::page::Page;

/// What a path would otherwise end at or lose.
const NOT_IN_A_PATH: &AsciiSet = &CONTROLS.add(b'%').add(b'?').add(b'#').add(b'\\');
/// The runtime asks for these as images, and a preloaded file is used only if it is asked for in the same way.
const PICTURES: [&str; 7] = ["png", "jpg", "jpeg", "webp", "avif", "gif", "svg"];

/// A `<link>` for each asset that the page's `preload` setting names, itself or by its folder.
pub(crate) fn links(page: &Page) -> Result<Vec<String>> {
    let folder = page.folder.join("assets");
    let assets: Vec<_> =
        published_files(&folder).flatten().map(|(name, _)| format!("assets/{name}")).collect();
    let mut links = Vec::new();
    for wanted in &page.preload {
        let before = links.len();
        links.extend(assets.iter().filter(|path| Path::new(path).starts_with(wanted)).map(|path| link(path)));
        if links.len() == before {
            let problem = format!(
                "[package.metadata.glowkiln]: preload names \"{wanted}\", but no file in assets/ has that path"
            );
            return Err(BuildError::invalid(page.folder.join("Cargo.toml"), problem));
        }
    }
    Ok(links)
}

fn link(path: &str) -> String {
    let extension = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    let kind = if PICTURES.contains(&extension.as_str()) { "image" } else { "fetch" };
    let url = utf8_percent_encode(path, NOT_IN_A_PATH).to_string();
    let url = html_escape::encode_double_quoted_attribute(&url);
    format!(r#"<link rel="preload" crossorigin fetchpriority="low" as="{kind}" href="{url}">"#)
}
