//! A linked wasm module, read far enough to tell which function needs which.

use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FunctionBody, Import, Operator, Parser,
    Payload, TypeRef, TypeSectionReader,
};

use super::WasmResult;

/// A function that the module defines. Their numbers follow those of the imports.
pub(super) struct Function<'a> {
    pub type_index: u32,
    pub body: FunctionBody<'a>,
    pub calls: Vec<u32>,
    /// Its `i64` constants.
    pub constants: Vec<i64>,
}

#[derive(Default)]
pub(super) struct Program<'a> {
    pub wasm: &'a [u8],
    pub types: Option<TypeSectionReader<'a>>,
    /// Rust imports nothing but functions.
    pub imports: Vec<Import<'a>>,
    pub functions: Vec<Function<'a>>,
    /// Its tables, memory and globals, each with its number among those of its kind.
    pub state: Vec<(ExternalKind, u32, TypeRef)>,
    /// The functions that are run from outside.
    pub entries: Vec<u32>,
    /// Each function pointer's value, and its function.
    pub pointers: Vec<(u32, u32)>,
    /// What its memory starts as.
    pub memory: Vec<u8>,
}

impl<'a> Program<'a> {
    pub fn read(wasm: &'a [u8]) -> WasmResult<Self> {
        let (mut program, mut type_indexes) = (Self { wasm, ..Self::default() }, Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => program.types = Some(types),
                Payload::ImportSection(imports) => {
                    program.imports = imports.into_imports().collect::<Result<_, _>>()?;
                }
                Payload::FunctionSection(types) => {
                    type_indexes = types.into_iter().collect::<Result<_, _>>()?
                }
                Payload::TableSection(tables) => {
                    for (number, table) in (0..).zip(tables) {
                        program.state.push((ExternalKind::Table, number, TypeRef::Table(table?.ty)));
                    }
                }
                Payload::MemorySection(memories) => {
                    for (number, memory) in (0..).zip(memories) {
                        program.state.push((ExternalKind::Memory, number, TypeRef::Memory(memory?)));
                    }
                }
                Payload::GlobalSection(globals) => {
                    for (number, global) in (0..).zip(globals) {
                        program.state.push((ExternalKind::Global, number, TypeRef::Global(global?.ty)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        program.entries.extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::StartSection { func, .. } => program.entries.push(func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let element = element?;
                        if let ElementKind::Active { offset_expr, .. } = element.kind
                            && let ElementItems::Functions(functions) = element.items
                        {
                            for (pointer, function) in (offset(&offset_expr)?..).zip(functions) {
                                program.pointers.push((pointer, function?));
                            }
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    program.functions.push(Function::read(type_indexes[program.functions.len()], body)?);
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        if let DataKind::Active { offset_expr, .. } = segment.kind {
                            let start = offset(&offset_expr)? as usize;
                            let end = start + segment.data.len();
                            program.memory.resize(end.max(program.memory.len()), 0);
                            program.memory[start..end].copy_from_slice(segment.data);
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(program)
    }

    /// The numbers of the functions that it defines.
    pub fn defined(&self) -> std::ops::Range<u32> {
        self.imports.len() as u32..(self.imports.len() + self.functions.len()) as u32
    }

    pub fn function(&self, number: u32) -> &Function<'a> {
        &self.functions[number as usize - self.imports.len()]
    }

    pub fn type_of(&self, function: u32) -> TypeRef {
        let imported = self.imports.get(function as usize).map(|import| import.ty);
        imported.unwrap_or_else(|| TypeRef::Func(self.function(function).type_index))
    }
}

impl<'a> Function<'a> {
    fn read(type_index: u32, body: FunctionBody<'a>) -> WasmResult<Self> {
        let (mut calls, mut constants) = (Vec::new(), Vec::new());
        for operator in body.get_operators_reader()? {
            match operator? {
                Operator::Call { function_index } | Operator::ReturnCall { function_index } => {
                    calls.push(function_index);
                }
                Operator::I64Const { value } => constants.push(value),
                _ => {}
            }
        }
        Ok(Self { type_index, body, calls, constants })
    }
}

fn offset(expression: &ConstExpr) -> WasmResult<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        _ => Err(wasm_encoder::reencode::Error::InvalidConstExpr),
    }
}
