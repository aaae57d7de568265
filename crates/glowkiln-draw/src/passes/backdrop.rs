//! Giving the boxes that fill the background a run of their own. They hold most of a frame's pixels, and need little of the shader.

use glam::{UVec2, Vec2};

use crate::frame::{Features, Kind, PackedQuad, Paint, Pass, Placement, Run, Style, Table, Work};

/// The least share of the target that is worth a draw call.
const LEAST_SHARE: f32 = 0.5;

/// The runs of `pass` must be the last of `runs`.
pub(super) fn split_off(pass: &mut Pass, runs: &mut Vec<Run>, quads: &[PackedQuad], table: &Table) {
    let Work::Quads(own) = &mut pass.work else { return };
    let Some(first) = runs.get_mut(own.start) else { return };
    if Features::BACKDROP.contains(pass.features)
        || first.material.is_scenery()
        || first.material.shader().is_some()
    {
        return;
    }
    let size = pass.viewport.size();
    let end = first
        .quads
        .clone()
        .find(|&index| !is_backdrop(&quads[index], table, size))
        .unwrap_or(first.quads.end);
    let (backdrop, rest) = (first.quads.start..end, end..first.quads.end);
    if backdrop.is_empty() {
        return;
    }
    (first.quads, first.is_backdrop) = (backdrop, true);
    if !rest.is_empty() {
        let rest = Run::new(rest, first.material);
        runs.insert(own.start + 1, rest);
        own.end += 1;
    }
}

fn is_backdrop(quad: &PackedQuad, table: &Table, size: UVec2) -> bool {
    let (quad, size) = (quad.unpack(table), size.as_vec2());
    let placement: &Placement = table.get(quad.placement());
    let style: &Style = table.get(placement.style);
    let area = (placement.transform().matrix2.determinant() * quad.scale.element_product()).abs();
    quad.kind() == Kind::Box
        && area >= LEAST_SHARE * size.element_product()
        && (quad.detail == 0 || table.get::<Paint>(quad.detail).kind == Paint::PATTERN)
        && (style.clip_min, style.clip_max, style.clip_edge_count, style.dithered_out)
            == (Vec2::ZERO, size, 0, 0)
}
