//! The title and the run are levels. The pause and the results are menus over a run.

mod pause;
mod results;
mod run;
mod title;

pub use pause::Pause;
pub use results::Results;
pub use run::Run;
pub use title::Title;
