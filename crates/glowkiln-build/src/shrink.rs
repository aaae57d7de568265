//! Takes out of a release build the bytes that wasm-opt can't: comments, and the long names by which
//! the wasm and its script know each other.

use std::path::Path;

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use crate::error::{BuildError, Result};
use crate::files::{self, Files};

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
    let (wasm_name, script_name) = (wasm_name.to_owned(), wasm_name.replace("_bg.wasm", ".js"));
    let mut glue = fs_err::read_to_string(folder.join(&script_name))?;
    let wasm = number_imports(wasm, &mut glue)
        .map_err(|error| BuildError::invalid(folder.join(&wasm_name), error))?;
    files.insert(wasm_name, wasm);
    files.insert(script_name, script(&glue).into());
    Ok(())
}

/// wasm-bindgen puts a hash in each import's name, in both files, and gzip can do nothing with those.
fn number_imports(wasm: &[u8], glue: &mut String) -> Result<Vec<u8>, wasm_encoder::reencode::Error> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(section) = payload {
            let mut imports = ImportSection::new();
            for (number, import) in section.into_imports().enumerate() {
                let import = import?;
                let key = format!(" {}: ", import.name);
                let mut name = import.name.to_owned();
                if name.starts_with("__wb") && glue.matches(&key).count() == 1 {
                    name = format!("_{number}");
                    *glue = glue.replace(&key, &format!(" {name}: "));
                }
                imports.import(import.module, &name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&imports);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, TypeSection};

    use super::*;

    fn importing(names: &[(&str, &str)]) -> Vec<u8> {
        let (mut module, mut types, mut imports) = (Module::new(), TypeSection::new(), ImportSection::new());
        types.ty().function([], []);
        for (from, name) in names {
            imports.import(from, name, EntityType::Function(0));
        }
        module.section(&types).section(&imports);
        module.finish()
    }

    #[test]
    fn generated_imports_are_renamed_in_both_files_and_a_games_own_are_not() {
        let wasm = importing(&[("glue", "__wbg_log_1f"), ("snippet", "length"), ("glue", "__wbg_log_1f2e")]);
        let mut glue = "{ __wbg_log_1f2e: b, __wbg_log_1f: a, length: 2 }".to_owned();
        let renamed = number_imports(&wasm, &mut glue).unwrap();
        assert_eq!(renamed, importing(&[("glue", "_0"), ("snippet", "length"), ("glue", "_2")]));
        assert_eq!(glue, "{ _2: b, _0: a, length: 2 }");
    }
}
