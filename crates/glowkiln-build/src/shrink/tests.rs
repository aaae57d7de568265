//! Shrinking a small program that is laid out as rustc and wasm-bindgen would.

use wasm_encoder::Instruction::{self, Call, Drop, End, I64Const, Nop};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    Function, FunctionSection, ImportSection, MemorySection, MemoryType, Module, RefType, TableSection,
    TableType, TypeSection,
};

use super::split::{CALLER_MARK, LEAST_BYTES, POINTER_MARK};
use super::*;

const SCRIPT: &str = r#"function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg_clear_1f: function(arg0) {
            arg0.clear();
        },
        __wbg_clear_2e: function(arg0) {
            arg0.clear();
        },
        __wbg_now_3d: function() {
            const ret = now();
            return ret;
        },
    };
    return {
        __proto__: null,
        "./game_bg.js": import0,
    };
}
wasm.wasm_bindgen_invoke_4c();
async function __wbg_load(module, imports) {}
export { initSync, __wbg_init as default };"#;
const IMPORTS: [(&str, &str); 4] = [
    ("./game_bg.js", "__wbg_now_3d"),
    ("./game_bg.js", "__wbg_clear_2e"),
    ("./snippet.js", "own"),
    ("./game_bg.js", "__wbg_clear_1f"),
];
/// The numbers of the functions, each of which also holds its number as a constant.
const START: u32 = 4;
const BOTH: u32 = 5;
const RENDER: u32 = 6;
const BLEND: u32 = 7;
const SHORT: u32 = 8;

/// `RENDER` and `SHORT` are behind marked pointers, and `RENDER` calls `BLEND`.
fn game(in_start: &[Instruction]) -> Vec<u8> {
    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    types.ty().function([], []);
    for (module, name) in IMPORTS {
        imports.import(module, name, EntityType::Function(0));
    }
    let render = [vec![Call(BLEND), Call(BOTH), Call(0)], vec![Nop; LEAST_BYTES]].concat();
    let bodies = [in_start, &[Call(1), Call(2), Call(3)], &render, &[I64Const(CALLER_MARK), Drop], &[]];
    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for (number, body) in (i64::from(START)..).zip(bodies) {
        let mut function = Function::new([]);
        [I64Const(number), Drop]
            .iter()
            .chain(body)
            .chain([&End])
            .for_each(|each| _ = function.instruction(each));
        functions.function(0);
        code.function(&function);
    }
    let table = TableType {
        element_type: RefType::FUNCREF,
        table64: false,
        minimum: 3,
        maximum: None,
        shared: false,
    };
    let memory =
        MemoryType { minimum: 1, maximum: None, memory64: false, shared: false, page_size_log2: None };
    let marks = [&POINTER_MARK[..], &[1, 0, 0, 0], &POINTER_MARK, &[2, 0, 0, 0]].concat();
    let pointers = Elements::Functions([RENDER, SHORT][..].into());
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions);
    module.section(TableSection::new().table(table)).section(MemorySection::new().memory(memory));
    module.section(ExportSection::new().export("wasm_bindgen_invoke_4c", ExportKind::Func, START));
    module.section(ElementSection::new().active(None, &ConstExpr::i32_const(1), pointers)).section(&code);
    module.section(DataSection::new().active(0, &ConstExpr::i32_const(1024), marks));
    module.finish()
}

/// The original numbers of the functions in `wasm`.
fn functions_in(wasm: &[u8]) -> Vec<u32> {
    let program = Program::read(wasm).unwrap();
    let mut numbers: Vec<_> =
        program.functions.iter().filter_map(|each| Some(*each.constants.first()? as u32)).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn only_what_a_marked_pointer_alone_reaches_is_deferred() {
    let (main, deferred) = relink(&game(&[Call(BOTH)]), &mut Glue::new(SCRIPT)).unwrap();
    assert_eq!(functions_in(&main), [START, BOTH, SHORT]);
    assert_eq!(functions_in(&deferred.unwrap()), [RENDER, BLEND]);
}

#[test]
fn nothing_is_deferred_from_a_game_that_would_not_wait_for_it() {
    let (main, deferred) = relink(&game(&[Call(BLEND)]), &mut Glue::new(SCRIPT)).unwrap();
    assert_eq!((functions_in(&main).len(), deferred), (5, None));
}

#[test]
fn generated_names_are_shortened_in_both_files_and_a_games_own_are_not() {
    let mut glue = Glue::new(SCRIPT);
    let (main, _) = relink(&game(&[Call(BOTH)]), &mut glue).unwrap();
    let program = Program::read(&main).unwrap();
    let both = program.functions.iter().find(|each| each.constants == [i64::from(BOTH)]).unwrap();
    let called =
        both.calls.iter().map(|&call| program.imports[call as usize]).map(|each| (each.module, each.name));
    assert_eq!(Vec::from_iter(called), [("g", "0"), ("./snippet.js", "own"), ("g", "0")]);
    let text = script(&glue.text);
    assert!(text.contains("[function(arg0){arg0.clear();},function(){return now();}]"), "{text}");
    assert!(text.contains("g:import0") && text.contains("wasm._0()") && !text.contains("initSync"), "{text}");
}

#[test]
fn a_script_of_another_layout_is_left_as_it_is() {
    let script = "const imports = { __wbg_now_3d: now };";
    let glue = Glue::new(script);
    assert_eq!(
        (&glue.text[..], glue.import_name("m", "__wbg_now_3d")),
        (script, ("m", "__wbg_now_3d".into()))
    );
}
