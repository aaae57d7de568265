//! Takes out of a release build the bytes that wasm-opt can't: comments, long names, and the code that
//! most players never run.

mod glue;
mod order;
mod program;
mod split;
mod write;

use std::path::Path;

use self::glue::Glue;
use self::program::Program;
use crate::error::{BuildError, Result};
use crate::files::{self, DEFERRED_ENDING, Files, WASM_ENDING};

type WasmResult<T> = Result<T, wasm_encoder::reencode::Error>;

/// `source` without its comments and spaces, or as it is if the minifier can't read it.
pub(crate) fn script(source: &str) -> String {
    minifier::js::minify(source).map_or_else(|_| source.to_owned(), |script| script.to_string())
}

/// The same for a style sheet.
pub(crate) fn style(source: &str) -> String {
    minifier::css::minify(source).map_or_else(|_| source.to_owned(), |style| style.to_string())
}

/// Shrinks the wasm and its script, which trunk built in `folder`.
pub(crate) fn program(folder: &Path, files: &mut Files) -> Result<()> {
    let Some((wasm_name, wasm)) = files::wasm(files) else { return Ok(()) };
    let wasm_name = wasm_name.to_owned();
    let script_name = wasm_name.replace(WASM_ENDING, ".js");
    let mut glue = Glue::new(&fs_err::read_to_string(folder.join(&script_name))?);
    let (main, deferred) =
        relink(wasm, &mut glue).map_err(|error| BuildError::invalid(folder.join(&wasm_name), error))?;
    files.extend(deferred.map(|deferred| (wasm_name.replace(WASM_ENDING, DEFERRED_ENDING), deferred)));
    files.insert(wasm_name, main);
    files.insert(script_name, script(&glue.text).into());
    Ok(())
}

/// The wasm that every player downloads, and the one that only some do.
fn relink(wasm: &[u8], glue: &mut Glue) -> WasmResult<(Vec<u8>, Option<Vec<u8>>)> {
    let program = Program::read(wasm)?;
    let mut split = split::of(&program);
    for part in [&mut split.main, &mut split.deferred] {
        *part = order::by_likeness(part, |function| program.function(function).body.as_bytes());
    }
    let deferred = (!split.deferred.is_empty()).then(|| write::deferred(&program, &split));
    Ok((write::main(&program, &split, glue)?, deferred.transpose()?))
}

#[cfg(test)]
mod tests;
