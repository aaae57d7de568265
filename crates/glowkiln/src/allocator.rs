//! The allocator in a browser: talc is a third of the size of the standard library's.

#[global_allocator]
static TALC: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
