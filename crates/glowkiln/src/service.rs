//! Subsystems, such as sound and saves, that start on first use. Only the call that uses one links it.

use std::any::Any;

use glowkiln_draw::Scope;

use crate::Tick;
use crate::replay::Journal;

/// What a service may know of the place where the game runs.
#[derive(Clone)]
pub(crate) struct Host {
    /// Keeps this game's stored things apart from those of others on the same origin.
    pub game_id: &'static str,
    /// The element around the canvas, or `None` under [`Headless`](crate::Headless).
    #[cfg(target_arch = "wasm32")]
    pub stage: Option<web_sys::HtmlElement>,
}

impl Host {
    pub fn headless(game_id: &'static str) -> Self {
        Self {
            game_id,
            #[cfg(target_arch = "wasm32")]
            stage: None,
        }
    }
}

/// A subsystem that the engine keeps and calls without knowing what it is.
#[allow(unused_variables)]
pub(crate) trait Service: Any {
    /// Makes the service, with the browser's devices or with stand-ins in memory.
    fn start(host: &Host) -> Self
    where
        Self: Sized;

    /// Takes in news from outside. Whatever the game can see of it must pass through `journal`.
    fn before_step(&mut self, journal: &Journal) {}

    /// Whether it has something slow to get on with between frames, which no step waits for.
    fn has_work(&self) -> bool {
        false
    }

    /// Does a short piece of that. The game must see nothing of it, since a replay does not record it.
    fn work(&mut self) {}

    /// Carries out what the frame's steps asked for.
    fn after_frame(&mut self) {}

    /// The page was hidden, perhaps for good, or shown again.
    fn set_visible(&mut self, visible: bool) {}

    /// The level or menu that owned `scope` has gone.
    fn level_ended(&mut self, scope: Scope) {}
}

/// The services that have been used so far.
pub(crate) struct Services {
    pub host: Host,
    started: Vec<Box<dyn Service>>,
}

impl Services {
    pub fn new(host: Host) -> Self {
        Self { host, started: Vec::new() }
    }

    /// The one `S`, started now if this is its first use.
    pub fn get<S: Service>(&mut self) -> &mut S {
        if !self.started.iter().any(|service| (&**service as &dyn Any).is::<S>()) {
            self.started.push(Box::new(S::start(&self.host)));
        }
        self.each().find_map(|service| (service as &mut dyn Any).downcast_mut()).expect("it has started")
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut dyn Service> {
        self.started.iter_mut().map(|service| &mut **service)
    }
}

impl Tick {
    /// The first service with work to get on with. They wait for the first step, so that it comes no later.
    pub(crate) fn busy_service(&self) -> Option<usize> {
        self.services.started.iter().position(|service| self.steps > 0 && service.has_work())
    }

    /// Lets that service do a piece of it.
    pub(crate) fn let_service_work(&mut self) {
        if let Some(index) = self.busy_service() {
            self.services.started[index].work();
        }
    }

    /// The one `S`, started now if this is its first use.
    pub(crate) fn service<S: Service>(&mut self) -> &mut S {
        self.services.get()
    }

    /// The one `S`, and the journal that its answers to the game must pass through.
    pub(crate) fn service_and_journal<S: Service>(&mut self) -> (&mut S, &Journal) {
        (self.services.get(), &self.journal)
    }
}
