//! Autotiles. Rock picks its own edges as it is dug, and its walls cast the lantern's shadows. The camera
//! follows within the cave. Touch to walk and dig.

use glowkiln::prelude::*;

use crate::kit;

const SIDE: f32 = 12.0;
const CAVE: IVec2 = ivec2(32, 22);
const FLOOR: usize = 0;
const ROCK: usize = 1;

pub struct Demo {
    map: TileMap,
    rock: Autotile,
    lights: Lights,
    camera: FollowCamera,
    miner: Sprite,
    feet: Smooth,
}

/// Rock with a rim wherever it has no neighbour, and a face below.
fn rock(near: Neighbours) -> Picture {
    kit::paint(12, 12, |x, y| {
        let gap = |way: i32, at: i32| [at, 0, 11 - at][(way + 1) as usize];
        let open = Neighbours::STEPS.into_iter().filter(|step| !near.has(step.x, step.y));
        let rim = open.map(|step| gap(step.x, x) + gap(step.y, y)).min().unwrap_or(9);
        Some(match rim {
            _ if !near.has(0, 1) && y > 7 => {
                [kit::STONE, kit::SLATE][usize::from(y == 11 || (x + y / 2) % 5 == 0)]
            }
            _ if !near.has(0, 1) && y == 7 => kit::MIST,
            0 => kit::MIST,
            1 | 2 => kit::ASH,
            _ => [kit::STONE, kit::SLATE][usize::from(hash::cell(1, x / 2, y).is_multiple_of(9))],
        })
    })
}

impl Game for Demo {
    fn boot(boot: &mut Boot) -> Result<Self> {
        let mut map = TileMap::new(MapGrid::orthogonal(SIDE, SIDE));
        let mut add = |name: &str, picture: Picture, kind: TileKind| -> Result<Tile> {
            let sprite = boot.atlas.add(name, picture)?;
            Ok(map.add_tile(&boot.atlas, sprite, kind)?)
        };
        let grit = |x, y| Some([kit::OCHRE, kit::CLAY][usize::from(hash::cell(2, x, y).is_multiple_of(17))]);
        let floor = add("floor", kit::paint(12, 12, grit), TileKind::default())?;
        let mut rocks = [Tile::EMPTY; 47];
        for (tile, near) in rocks.iter_mut().zip(Neighbours::all()) {
            *tile = add(&format!("rock {}", near.0), rock(near), TileKind::solid())?;
        }
        let (rock, start) = (Autotile::blob(rocks), map.grid.center_of(CAVE / 2));
        let is_rock = |cell: IVec2| {
            let noise = tiling_noise(4, cell.as_vec2() / CAVE.as_vec2(), uvec2(9, 6), 1);
            is_border(cell) || (noise > 0.55 && cell.distance_squared(CAVE / 2) > 5)
        };
        map.layers = vec![MapLayer::new("floor"), MapLayer::new("rock")];
        map.layers[FLOOR]
            .tiles
            .fill(CAVE, |cell| if hash::cell(3, cell.x, cell.y) < 1 << 31 { floor } else { floor.turned() });
        map.layers[ROCK]
            .tiles
            .fill(CAVE, |cell| if is_rock(cell) { rock.tile(cell, is_rock) } else { Tile::EMPTY });

        let mut lights = Lights::new(Color::hex(0x606060));
        (lights.shading, lights.brightest) = (Shading::stepped(&kit::palette(), 4), 1.0);
        lights.walls.lit_depth = 8.0;
        let [standing, ..] = kit::walk_cycle();
        let (miner, camera) =
            (boot.atlas.add("miner", standing)?, FollowCamera::new(start).within(map.bounds()));
        let mut demo = Self { map, rock, lights, camera, miner, feet: start.into() };
        demo.find_walls();
        Ok(demo)
    }

    fn update(&mut self, tick: &mut Tick) {
        let feet = self.feet.get();
        let way = (self.camera.to_world(tick, kit::finger(tick)) - feet).clamp_length_max(8.0);
        let slid = self.map.slide(Rect::centered(feet, Vec2::splat(8.0)), way * 5.0 * tick.dt);
        self.feet.move_by(tick, slid.moved);
        let ahead = self.map.grid.cell_at(feet) + slid.blocked;
        if self.map.is_solid(ahead) && !is_border(ahead) && tick.rng.chance(0.1) {
            self.map.layers[ROCK].tiles.erase(ahead, &self.rock);
            self.find_walls();
        }
        self.camera.follow(tick, self.feet.get());
    }

    fn draw(&self, ctx: &mut Context) {
        let (feet, camera) = (self.feet.at(ctx), self.camera.at(ctx));
        ctx.set_camera(camera);
        self.map.draw(ctx);
        self.lights.draw_with(ctx, [Lamp::point(feet, 100.0, Color::WHITE)]);
        ctx.over_lit(|ctx| _ = ctx.sprite(self.miner, feet + vec2(0.0, 4.0)));
    }
}

fn is_border(cell: IVec2) -> bool {
    cell.cmplt(IVec2::ONE).any() || cell.cmpge(CAVE - 1).any()
}

impl Demo {
    fn find_walls(&mut self) {
        self.lights.walls.clear();
        self.map.walls(self.map.bounds(), |[from, to]| self.lights.walls.add(from, to));
    }
}
