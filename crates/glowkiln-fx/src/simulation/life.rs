//! Conway's Life, and every rule like it.

use glam::{IVec2, Vec2};
use glowkiln_draw::Context;
use glowkiln_paint::{Color, Picture, Rng};

use super::grid::{self, SimulationError};
use super::lanes::{LANES, Shades};

const ALIVE: u8 = u8::MAX;

/// A life-like automaton whose edges wrap round. Cells that die step down a ramp.
#[derive(Clone, Debug)]
pub struct Life {
    /// About how many steps a dead cell shows for, up to 14. It starts at 6.
    pub afterglow: u8,
    /// A bit for each count of neighbours that gives life, to a dead cell and then to a live one.
    rule: [u16; 2],
    /// [`ALIVE`], or what is left of its glow. A block of lanes follows the last row.
    cells: Vec<u8>,
    /// How many are alive of each cell and its two neighbours across.
    triples: Vec<u8>,
    shades: Shades,
    picture: Picture,
}

impl Life {
    /// An empty grid under a rule such as `"B3/S23"`. Live cells take the last of `inks`.
    pub fn new(width: u32, height: u32, rule: &str, inks: &[Color]) -> Result<Self, SimulationError> {
        let picture = grid::picture(width, height)?;
        let rule = parse(rule).ok_or_else(|| SimulationError::Rule(rule.into()))?;
        let cells = vec![0; picture.pixels().len() + LANES];
        let mut shades = Shades::up(inks);
        if inks.len() > 1 {
            shades.spread(1..LANES - 1, &inks[..inks.len() - 1]);
        }
        Ok(Self { afterglow: 6, rule, triples: cells.clone(), cells, shades, picture })
    }

    fn index(&self, cell: IVec2) -> usize {
        let size = self.picture.size().as_ivec2();
        let cell = cell.rem_euclid(size);
        (cell.y * size.x + cell.x) as usize
    }

    /// Whether a cell is alive.
    pub fn is_alive(&self, cell: IVec2) -> bool {
        self.cells[self.index(cell)] == ALIVE
    }

    /// Gives a cell life, or clears it.
    pub fn set(&mut self, cell: IVec2, alive: bool) {
        let index = self.index(cell);
        self.cells[index] = ALIVE * u8::from(alive);
        self.picture.pixels_mut()[index] = self.shades.of(self.cells[index]);
    }

    /// Gives life to about this share of the cells in a disc.
    pub fn sprinkle(&mut self, rng: &mut Rng, center: Vec2, radius: f32, share: f32) {
        for cell in grid::disc(self.picture.size(), center, radius).filter(|_| rng.chance(share)) {
            self.set(cell, true);
        }
    }

    /// Moves on by a generation.
    pub fn step(&mut self) {
        let (width, height) = (self.picture.width() as usize, self.picture.height() as usize);
        let alive = |cell: u8| u8::from(cell == ALIVE);
        for (triples, row) in
            self.triples.chunks_exact_mut(width).zip(self.cells.chunks_exact(width)).take(height)
        {
            for (triple, cells) in triples[1..].iter_mut().zip(row.windows(3)) {
                *triple = alive(cells[0]) + alive(cells[1]) + alive(cells[2]);
            }
            for x in [0, width - 1] {
                triples[x] =
                    alive(row[(x + width - 1) % width]) + alive(row[x]) + alive(row[(x + 1) % width]);
            }
        }
        let fading = (u8::MAX / self.afterglow.saturating_add(1)).max(16);
        for (y, row) in self.cells.chunks_exact_mut(width).take(height).enumerate() {
            let [above, level, below] =
                [y + height - 1, y, y + 1].map(|y| &self.triples[y % height * width..][..width]);
            for (cell, ((above, level), below)) in row.iter_mut().zip(above.iter().zip(level).zip(below)) {
                let neighbours = above + level + below - alive(*cell);
                let lives = (self.rule[usize::from(alive(*cell))] >> neighbours) & 1 == 1;
                *cell = if lives { ALIVE } else { cell.saturating_sub(fading) };
            }
        }
        self.shades.paint(&self.cells, self.picture.pixels_mut());
    }

    /// The cells.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Draws them with their top left corner at `at`.
    pub fn draw(&self, ctx: &mut Context, at: Vec2) {
        ctx.draw_pixels(&self.picture, at.x, at.y);
    }
}

fn parse(rule: &str) -> Option<[u16; 2]> {
    let (born, survives) = rule.split_once('/')?;
    let counts = |part: &str, letter: [char; 2]| {
        part.trim()
            .strip_prefix(letter)?
            .chars()
            .try_fold(0, |bits, count| Some(bits | 1 << count.to_digit(9)?))
    };
    Some([counts(born, ['B', 'b'])?, counts(survives, ['S', 's'])?])
}
