//! Builds a page for publishing.

use std::path::Path;

use crate::download::Download;
use crate::error::Result;
use crate::page::Page;
use crate::quality::Quality;
use crate::site::Site;
use crate::template::{self, Purpose};
use crate::tools::Toolbox;
use crate::trunk::Stage;
use crate::{files, offline, shrink};

impl Site {
    /// Builds `page` into its [`Site::dist_folder`], replacing its earlier build and leaving the other pages.
    pub fn dist(&self, page: &Page, quality: Quality, toolbox: &mut Toolbox) -> Result<Download> {
        toolbox.require_for(&self.project, quality)?;
        let stage = Stage::new(&self.project, page, Purpose::Dist(quality))?;
        stage.run("build", toolbox)?;
        self.publish(page, quality, &stage.output())
    }

    /// The second half of [`Site::dist`]: stamps trunk's output in `built` with its version, adds what
    /// offline play takes, and moves it into place.
    pub fn publish(&self, page: &Page, quality: Quality, built: &Path) -> Result<Download> {
        let mut files = files::read(built)?;
        if quality == Quality::Release {
            shrink::program(built, &mut files)?;
        }
        if page.offline {
            offline::add_manifest(page, template::icon_side(&built.join("icon.png"))?, &mut files);
        }
        let version = offline::version(&files);
        let wasm_bytes = files::wasm(&files).map_or(0, |(_, wasm)| wasm.len());
        let html = fs_err::read_to_string(built.join("index.html"))?;
        let split = if files::deferred(&files).is_some() { "/split" } else { "" };
        let stamp = format!("{version}/{wasm_bytes}{split}");
        files.insert("index.html".into(), html.replacen(template::STAMP, &stamp, 1).into());
        if page.offline {
            offline::add_worker(page, &version, &mut files);
        }

        let folder = self.dist_folder(page);
        let below = self.pages().iter().filter(|other| self.dist_folder(other).parent() == Some(&folder));
        files::replace(&folder, &files, &below.map(Page::name).collect::<Vec<_>>())?;
        Download::of(page, &files)
    }
}
