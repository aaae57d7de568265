//! Writes the two parts of a program. The deferred part imports all that it shares with the main one,
//! and fills in its own function pointers when it is instantiated.

use std::collections::BTreeMap;

use wasm_encoder::reencode::Reencode;
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, ExportKind, ExportSection, Function, FunctionSection,
    ImportSection, Instruction, Module, TypeSection,
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, ExportSectionReader, ExternalKind, FunctionSectionReader,
    ImportSectionReader, Parser,
};

use super::WasmResult;
use super::glue::Glue;
use super::program::Program;
use super::split::Split;

/// The name under which `loader.js` hands the main part's exports to the deferred one.
const MAIN: &str = "main";

/// Gives functions their new numbers, and any that it has none for the number after the last.
struct Renumbered(BTreeMap<u32, u32>);

impl Renumbered {
    fn number(&self, function: u32) -> u32 {
        self.0.get(&function).copied().unwrap_or_else(|| self.0.values().max().map_or(0, |last| last + 1))
    }
}

impl Reencode for Renumbered {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> WasmResult<u32> {
        Ok(self.number(function))
    }
}

/// What the deferred part imports: a name, a kind and a number for each.
fn shared(program: &Program, split: &Split) -> Vec<(String, ExternalKind, u32)> {
    let functions = split.shared.iter().map(|&function| (ExternalKind::Func, function));
    let all = functions.chain(program.state.iter().map(|&(kind, number, _)| (kind, number)));
    all.enumerate().map(|(name, (kind, number))| (name.to_string(), kind, number)).collect()
}

pub(super) fn main(program: &Program, split: &Split, glue: &mut Glue) -> WasmResult<Vec<u8>> {
    let mut imports = Vec::from_iter(0..program.imports.len() as u32);
    imports.sort_by_key(|&import| glue.place_of(program.imports[import as usize].name));
    let (mut numbers, mut kept) = (BTreeMap::new(), Vec::new());
    for import in imports {
        let old = program.imports[import as usize];
        let new = (glue.import_name(old.module, old.name), old.ty);
        if kept.last() != Some(&new) {
            kept.push(new);
        }
        numbers.insert(import, kept.len() as u32 - 1);
    }
    numbers.extend(split.main.iter().copied().zip(kept.len() as u32..));
    let mut writer = MainWriter { program, split, glue, imports: kept, numbers: Renumbered(numbers) };
    let mut module = Module::new();
    writer.parse_core_module(&mut module, Parser::new(0), program.wasm)?;
    Ok(module.finish())
}

struct MainWriter<'a> {
    program: &'a Program<'a>,
    split: &'a Split,
    glue: &'a mut Glue,
    imports: Vec<((&'a str, String), wasmparser::TypeRef)>,
    numbers: Renumbered,
}

impl Reencode for MainWriter<'_> {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> WasmResult<u32> {
        Ok(self.numbers.number(function))
    }

    fn parse_import_section(
        &mut self,
        section: &mut ImportSection,
        _: ImportSectionReader,
    ) -> WasmResult<()> {
        for ((module, name), kind) in &self.imports {
            section.import(module, name, self.numbers.entity_type(*kind)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> WasmResult<()> {
        for &function in self.split.main.iter().chain(self.split.deferred.first()) {
            section.function(self.program.function(function).type_index);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, _: CodeSectionReader) -> WasmResult<()> {
        for &function in &self.split.main {
            self.numbers.parse_function_body(section, self.program.function(function).body.clone())?;
        }
        // Until the deferred part arrives, its pointers lead here.
        if !self.split.deferred.is_empty() {
            section.function(
                Function::new([]).instruction(&Instruction::Unreachable).instruction(&Instruction::End),
            );
        }
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        section: &mut ExportSection,
        exports: ExportSectionReader,
    ) -> WasmResult<()> {
        let mut all = Vec::new();
        for (number, export) in exports.into_iter().enumerate() {
            let export = export?;
            all.push((self.glue.rename_export(export.name, number), export.kind, export.index));
        }
        if !self.split.deferred.is_empty() {
            all.extend(shared(self.program, self.split));
        }
        for (name, kind, number) in all {
            section.export(&name, ExportKind::from(kind), self.external_index(kind, number)?);
        }
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> WasmResult<()> {
        Ok(())
    }
}

pub(super) fn deferred(program: &Program, split: &Split) -> WasmResult<Vec<u8>> {
    let mut numbers = Renumbered(split.shared.iter().chain(&split.deferred).copied().zip(0..).collect());
    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    let (mut functions, mut code, mut pointers) =
        (FunctionSection::new(), CodeSection::new(), ElementSection::new());
    if let Some(all) = program.types.clone() {
        numbers.parse_type_section(&mut types, all)?;
    }
    let kinds = split.shared.iter().map(|&function| program.type_of(function));
    for ((name, ..), kind) in
        shared(program, split).iter().zip(kinds.chain(program.state.iter().map(|each| each.2)))
    {
        imports.import(MAIN, name, numbers.entity_type(kind)?);
    }
    for &function in &split.deferred {
        functions.function(program.function(function).type_index);
        numbers.parse_function_body(&mut code, program.function(function).body.clone())?;
    }
    for &(pointer, function) in program.pointers.iter().filter(|pointer| split.deferred.contains(&pointer.1))
    {
        let function = Elements::Functions(vec![numbers.number(function)].into());
        pointers.active(None, &ConstExpr::i32_const(pointer as i32), function);
    }
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&pointers).section(&code);
    Ok(module.finish())
}
