//! Condenses the script that wasm-bindgen writes. Whatever is not laid out as expected is left as it is.

/// What the wasm calls the script, in place of its file's name.
const MODULE: &str = "g";
const IMPORTS_START: &str = "    const import0 = {\n        __proto__: null,\n";
const IMPORTS_END: &str = "\n    };\n";
/// From here on the script fetches and starts the wasm in many ways.
const STARTERS: &str = "async function __wbg_load(";
/// The one way that `loader.js` takes.
const STARTER: &str = "export default async ({ module_or_path: module }) =>
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);";

pub(super) struct Glue {
    pub text: String,
    /// The name that each import had, and its place in the array that they now form.
    places: Vec<(String, usize)>,
}

impl Glue {
    pub fn new(script: &str) -> Self {
        let text = script.split_once(STARTERS).map_or(script.into(), |(body, _)| [body, STARTER].concat());
        Self::with_array(&text).unwrap_or(Self { text, places: Vec::new() })
    }

    /// Each import's name holds a hash, which gzip can do nothing with. An array needs no names, and
    /// holds once what WebGL 1 and 2 would both have.
    fn with_array(text: &str) -> Option<Self> {
        let (before, rest) = text.split_once(IMPORTS_START)?;
        let (imports, after) = rest.split_once(IMPORTS_END)?;
        let (mut functions, mut places) = (Vec::<String>::new(), Vec::new());
        for import in imports.split("\n        __wb") {
            let (name, function) = import.split_once(": ")?;
            let function = function.strip_suffix(',')?.to_owned();
            let place = functions.iter().position(|known| *known == function).unwrap_or(functions.len());
            functions.extend((place == functions.len()).then_some(function));
            places.push((["__wb", name.trim().trim_start_matches("__wb")].concat(), place));
        }
        let (between, after) = after.split_once("_bg.js\": import0")?;
        let (between, _) = between.rsplit_once('"')?;
        let functions = functions.iter().map(|function| returning_at_once(function)).collect::<Vec<_>>();
        let text =
            format!("{before}const import0 = [{}];{between}{MODULE}: import0{after}", functions.join(","));
        Some(Self { text, places })
    }

    /// The place in the array of the import that was called `name`.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.places.iter().find(|(known, _)| known == name).map(|&(_, place)| place)
    }

    /// What the wasm must now call an import.
    pub fn import_name<'a>(&self, module: &'a str, name: &str) -> (&'a str, String) {
        self.place_of(name).map_or((module, name.into()), |place| (MODULE, place.to_string()))
    }

    /// Gives an export a short name if only this script uses it.
    pub fn rename_export(&mut self, name: &str, number: usize) -> String {
        if !name.starts_with("wasm_bindgen_") {
            return name.into();
        }
        let short = format!("_{number}");
        self.text = self.text.replace(name, &short);
        short
    }
}

/// Drops the constant from `const ret = a; return ret;`.
fn returning_at_once(function: &str) -> String {
    let shorter = || {
        let (before, rest) = function.split_once("const ret = ")?;
        let (value, rest) = rest.split_once('\n')?;
        let after = rest.trim_start().strip_prefix("return ret;")?;
        Some(format!("{before}return {value}{after}"))
    };
    shorter().unwrap_or_else(|| function.into())
}
