//! The development server: `trunk serve` for one page, with the others built by its hooks.

use std::collections::BTreeSet;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};

use serde_json::json;

use crate::error::{BuildError, Result};
use crate::mirror::{AssetMaker, Mirror, POLL_INTERVAL};
use crate::page::Page;
use crate::quality::Quality;
use crate::site::Site;
use crate::template::Purpose;
use crate::tools::Toolbox;
use crate::trunk::Stage;
use crate::{files, lan};

/// What a package's folder may hold that no page is built from. Building writes to most of these.
const NOT_SOURCES: [&str; 5] = ["Cargo.lock", "dist", "node_modules", "target", "tests"];

/// Where the development server listens.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ServeOptions {
    /// The port to listen on.
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// Also answer other devices on the network, and print a QR code for a phone.
    #[arg(long)]
    pub lan: bool,
}

impl ServeOptions {
    fn address(self) -> Ipv4Addr {
        if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }
    }

    /// trunk would only find out that the port is taken after the whole build.
    fn check_port(self) -> Result<()> {
        let bound = TcpListener::bind((self.address(), self.port));
        bound.map(drop).map_err(|cause| BuildError::Port { port: self.port, cause })
    }
}

impl Site {
    /// Serves `top` at `/` and each of `others` in a folder of its name, rebuilding and reloading on every
    /// change, until the process is stopped. Nothing that it serves is cached.
    pub fn serve(
        &self,
        top: &Page,
        others: &[&Page],
        options: ServeOptions,
        toolbox: &mut Toolbox,
    ) -> Result<()> {
        options.check_port()?;
        let stage = Stage::new(&self.project, top, Purpose::ServeTop)?;
        self.serve_from(stage, top, others, &[], options, toolbox)
    }

    /// Serves one game. A picture that is saved in its `assets/` is patched in as it runs, and any other
    /// file there reloads it without a rebuild.
    pub fn serve_patching(
        &self,
        game: &Page,
        options: ServeOptions,
        toolbox: &mut Toolbox,
        mut maker: Option<Box<dyn AssetMaker>>,
    ) -> Result<()> {
        options.check_port()?;
        maker.iter_mut().for_each(|maker| maker.make());
        let stage = Stage::new(&self.project, game, Purpose::ServePatching)?;
        let mut mirror = Mirror::new(&game.folder, stage.output(), &stage.folder);
        let sources = maker.iter().map(|maker| maker.sources().to_owned());
        let unwatched: Vec<_> = sources.chain([game.folder.join("assets")]).collect();
        let (serving, stopped) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                while stopped.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    maker.iter_mut().for_each(|maker| maker.make());
                    mirror.update(maker.as_deref()).unwrap_or_else(|error| eprintln!("{error}"));
                }
            });
            let _until_trunk_ends = serving;
            self.serve_from(stage, game, &[], &unwatched, options, toolbox)
        })
    }

    fn serve_from(
        &self,
        mut stage: Stage,
        top: &Page,
        others: &[&Page],
        unwatched: &[PathBuf],
        options: ServeOptions,
        toolbox: &mut Toolbox,
    ) -> Result<()> {
        let (ServeOptions { port, lan }, address) = (options, options.address());
        toolbox.require_for(&self.project, Quality::Play)?;

        let mut hooks = Vec::new();
        let mut notice = format!("{:<12}http://{}:{port}/\n", top.name(), Ipv4Addr::LOCALHOST);
        for page in others {
            let mut below = Stage::new(&self.project, page, Purpose::ServeBelow)?;
            // trunk moves `.stage` into place once every hook has succeeded.
            below.config["build"]["dist"] = json!(stage.output().join(".stage").join(page.name()));
            let arguments = below.arguments("build")?;
            hooks.push(json!({ "stage": "post_build", "command": "trunk", "command_arguments": arguments }));
            notice += &format!("{0:<12}http://{1}:{port}/{0}/\n", page.name(), Ipv4Addr::LOCALHOST);
        }
        if lan {
            notice += &lan::invitation(
                &if_addrs::get_if_addrs()?.iter().map(|each| each.ip()).collect::<Vec<_>>(),
                port,
            );
        }

        let mut watched = self.sources(others.iter().copied().chain([top]))?;
        watched.retain(|path| !unwatched.contains(path));
        stage.config["hooks"] = json!(hooks);
        stage.config["watch"] = json!({ "watch": watched });
        stage.config["serve"] = json!({
            "addresses": [address],
            "port": port,
            "no_spa": true,
            "disable_address_lookup": true,
            "headers": { "Cache-Control": "no-store" },
        });
        // Building first puts the addresses under the compiler's output. A failure is shown again in the page.
        if let Err(error) = stage.run("build", toolbox) {
            eprintln!("{error}");
        }
        println!("\n{notice}\nSave a file to rebuild and reload. Ctrl-C stops.");
        stage.run("serve", toolbox)
    }

    /// The files and folders that `pages` are built from.
    fn sources<'a>(&self, pages: impl Iterator<Item = &'a Page>) -> Result<BTreeSet<PathBuf>> {
        let mut sources = BTreeSet::new();
        for folder in pages.flat_map(|page| self.project.source_folders(&page.folder)) {
            for entry in fs_err::read_dir(folder)? {
                let entry = entry?;
                let name = entry.file_name();
                if !files::is_hidden(&name) && !NOT_SOURCES.iter().any(|other| name == *other) {
                    sources.insert(entry.path());
                }
            }
        }
        Ok(sources)
    }
}
