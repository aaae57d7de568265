//! Turning quads in painter's order into few runs. A quad joins an earlier run of its material when
//! nothing drawn in between touches it, so the picture is the same.

use std::ops::Range;

use glam::UVec2;

use super::overlap::{Area, Overlaps};
use crate::frame::{Blending, Material, PackedQuad, Run, Table};

/// Sorting a quad takes about as long as this share of a draw call.
const QUADS_WORTH_A_DRAW: usize = 256;

#[derive(Default)]
pub(super) struct Batcher {
    /// The runs as recorded.
    strips: Vec<Run>,
    overlaps: Overlaps,
    /// The cells under each quad, worked out ahead so that the processor can do several at once.
    areas: Vec<Area>,
    /// Each quad that is being sorted, with its run.
    placed: Vec<(PackedQuad, u16)>,
    /// How many quads each run has, and then where its next one goes.
    places: Vec<usize>,
}

impl Batcher {
    /// Appends the runs of one drawing, rearranging its quads where that saves draws.
    pub fn batch(
        &mut self,
        stretches: impl Iterator<Item = (Range<usize>, Material)>,
        quads: &mut [PackedQuad],
        table: &Table,
        size: UVec2,
        opaque: &mut bool,
        runs: &mut Vec<Run>,
    ) {
        for (range, material) in stretches.filter(|(range, _)| !range.is_empty()) {
            // Quads are sorted only within a span that no other drawing interrupts.
            if self.strips.last().is_some_and(|last| last.quads.end != range.start) {
                self.flush(quads, table, size, runs);
            }
            *opaque &= material.blending() != Blending::Erase;
            match material.blending() {
                Blending::Over if !*opaque => {
                    for index in range {
                        let blending = if quads[index].cut & PackedQuad::ADDITIVE != 0 {
                            Blending::Add
                        } else {
                            Blending::Over
                        };
                        quads[index].cut &= !PackedQuad::ADDITIVE;
                        self.add_strip(index..index + 1, material.with_blending(blending));
                    }
                }
                Blending::MultiplyOpaque if !*opaque => {
                    self.add_strip(range, material.with_blending(Blending::Multiply));
                }
                _ => self.add_strip(range, material),
            }
        }
        self.flush(quads, table, size, runs);
    }

    #[inline]
    fn add_strip(&mut self, quads: Range<usize>, material: Material) {
        match self.strips.last_mut() {
            Some(last) if last.material == material => last.quads.end = quads.end,
            _ => self.strips.push(Run { quads, material }),
        }
    }

    fn flush(&mut self, quads: &mut [PackedQuad], table: &Table, size: UVec2, runs: &mut Vec<Run>) {
        let (Some(first), Some(last)) = (self.strips.first(), self.strips.last()) else { return };
        let span = first.quads.start..last.quads.end;
        let may_overlap = |run: &Run| run.material.blending() == Blending::Multiply && run.quads.len() > 1;
        let many = self.strips.len() > 2 && self.strips.len() * QUADS_WORTH_A_DRAW > span.len();
        if !many && !self.strips.iter().any(may_overlap) {
            return runs.append(&mut self.strips);
        }
        self.sort(span.start, quads, table, size, runs);
    }

    #[inline(never)]
    fn sort(
        &mut self,
        mut start: usize,
        quads: &mut [PackedQuad],
        table: &Table,
        size: UVec2,
        runs: &mut Vec<Run>,
    ) {
        let mut strips = std::mem::take(&mut self.strips);
        self.overlaps.reset(size);
        let (first, end) = (start, strips.last().map_or(start, |last| last.quads.end));
        self.areas.clear();
        self.areas.extend(
            quads[first..end].iter().map(|quad| self.overlaps.area(quad.unpack(table).bounds(table))),
        );
        for strip in strips.drain(..) {
            for index in strip.quads {
                if self.overlaps.is_full() {
                    self.write_sorted(std::mem::replace(&mut start, index), quads, runs);
                    self.overlaps.reset(size);
                }
                let run = self.overlaps.place(self.areas[index - first], strip.material);
                self.placed.push((quads[index], run as u16));
            }
        }
        self.write_sorted(start, quads, runs);
        self.strips = strips;
    }

    /// Moves the quads from `start` on into their runs.
    #[inline(never)]
    fn write_sorted(&mut self, mut start: usize, quads: &mut [PackedQuad], runs: &mut Vec<Run>) {
        self.places.clear();
        self.places.resize(self.overlaps.runs().count(), 0);
        self.placed.iter().for_each(|&(_, run)| self.places[usize::from(run)] += 1);
        for (material, place) in self.overlaps.runs().zip(&mut self.places) {
            runs.push(Run { quads: start..start + *place, material });
            start += std::mem::replace(place, start);
        }
        for &(quad, run) in &self.placed {
            let place = &mut self.places[usize::from(run)];
            quads[*place] = quad;
            *place += 1;
        }
        self.placed.clear();
    }
}
