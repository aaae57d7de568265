//! The light grid and the field of view.

use glowkiln_world::Neighbours;

use super::*;
use crate::canvas::cells;

fn dark_grid(fineness: u32, solid: impl Fn(IVec2) -> bool) -> LightGrid {
    let mut grid = LightGrid::new(uvec2(16, 16), 4.0, fineness, solid).unwrap();
    (grid.ambient, grid.shading) = (Color::BLACK, Shading::smooth().haze(0.0));
    grid.lamps.push(Lamp::point(vec2(14.0, 30.0), 60.0, Color::WHITE).falloff(Falloff::Linear));
    grid
}

#[test]
fn sight_is_symmetric_and_takes_in_every_tile_with_a_clear_line() {
    for seed in 0..12 {
        let solid = |tile: IVec2| hash::unit(hash::cell(seed, tile.x, tile.y)) < 0.05 + 0.03 * seed as f32;
        let walls = Walls::from_tiles(uvec2(12, 12), 1.0, solid);
        let look = |eye| {
            let mut view = FieldOfView::default();
            view.look(eye, 20, solid);
            (eye, view)
        };
        let views: Vec<_> = cells(ivec2(12, 12)).filter(|&tile| !solid(tile)).map(look).collect();
        for ((a, from_a), (b, from_b)) in views.iter().flat_map(|a| views.iter().map(move |b| (a, b))) {
            assert_eq!(from_a.sees(*b), from_b.sees(*a), "{a} and {b} with seed {seed}");
            assert!(from_a.sees(*b) || walls.blocks(a.as_vec2() + 0.5, b.as_vec2() + 0.5), "{a} to {b}");
        }
    }
}

#[test]
fn a_closed_room_is_seen_whole_with_its_walls_and_nothing_beyond() {
    let mut view = FieldOfView::default();
    view.look(ivec2(2, 3), 30, |tile| tile.min_element() == 0 || tile.max_element() == 8);
    assert!(view.tiles().eq(cells(ivec2(9, 9))));
    view.look(IVec2::MAX, 1, |_| false);
    assert!(view.sees(IVec2::MAX - 1) && !view.sees(IVec2::MIN));
}

#[test]
fn in_the_open_the_grid_is_as_round_as_a_lamp() {
    for spread in [Spread::Flood, Spread::Sight] {
        let (mut grid, mut lights) = (dark_grid(4, |_| false), darkness());
        (grid.spread, lights.lamps) = (spread, grid.lamps.clone());
        for (point, pixel) in centers(Stage::new(64, 64).draw(|ctx| grid.draw(ctx))) {
            assert!(
                pixel.r.abs_diff(lights.at(point, 0.0).r) <= 2
                    && pixel.r.abs_diff(grid.at(point, 0.0).r) <= 2
            );
        }
    }
}

#[test]
fn a_flood_goes_round_a_wall_by_its_true_way_and_sight_does_not() {
    let mut grid = dark_grid(4, |tile| tile.x == 6 && tile.y > 3);
    let (behind, way) =
        (vec2(34.0, 30.0), [vec2(14.0, 30.0), vec2(24.0, 16.0), vec2(28.0, 16.0), vec2(34.0, 30.0)]);
    let expected = 255.0 * (1.0 - way.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>() / 60.0);
    assert!(
        (f32::from(grid.at(behind, 0.0).r) - expected).abs() < 20.0,
        "{:?} {expected}",
        grid.at(behind, 0.0)
    );
    grid.spread = Spread::Sight;
    assert_eq!(grid.at(behind, 0.0).r, 0);
}

#[test]
fn a_flood_takes_the_shortest_way_through_any_cave() {
    for seed in 0..20 {
        let (lamp, size) = (ivec2(3, 7), ivec2(16, 16));
        let solid = |tile: IVec2| {
            let is_border = tile.min_element() <= 0 || tile.max_element() >= 15;
            is_border || (tile != lamp && hash::cell(seed, tile.x, tile.y).is_multiple_of(4))
        };
        let mut ways = [[f32::INFINITY; 16]; 16];
        ways[7][3] = 0.0;
        for (cell, step) in
            (0..30).flat_map(|_| cells(size)).flat_map(|cell| Neighbours::STEPS.map(|step| (cell, step)))
        {
            if ![IVec2::ZERO, step, step.with_x(0), step.with_y(0)].iter().any(|&to| solid(cell + to)) {
                let way = ways[cell.y as usize][cell.x as usize] + step.as_vec2().length();
                let known = &mut ways[(cell.y + step.y) as usize][(cell.x + step.x) as usize];
                *known = known.min(way);
            }
        }
        let grid = dark_grid(1, solid);
        for cell in cells(size).filter(|&cell| !solid(cell)) {
            let apart = (cell - lamp).abs().as_vec2();
            let detour =
                ways[cell.y as usize][cell.x as usize] - apart.max_element() - 0.414 * apart.min_element();
            let expected = 255.0 * (1.0 - (apart.length() + detour) / 15.0).max(0.0);
            let light = grid.at((cell.as_vec2() + 0.5) * 4.0, 0.0).r;
            assert!(
                (f32::from(light) - expected).abs() < 1.5,
                "{cell} with seed {seed}: {light}, {expected}"
            );
        }
    }
}

#[test]
fn no_light_floods_through_a_diagonal_wall_until_it_is_dug() {
    let (mut stage, mut grid) = (Stage::new(64, 64), dark_grid(2, |tile| tile.x == tile.y));
    grid.lamps[0].radius = 28.0;
    let brightest_beyond = |picture: &Picture| {
        centers(picture).filter(|(point, _)| point.x > point.y + 5.0).map(|(_, pixel)| pixel.r).max().unwrap()
    };
    assert_eq!(brightest_beyond(stage.draw(|ctx| grid.draw(ctx))), 0);
    stage.draw(|ctx| grid.draw(ctx));
    assert_eq!(stage.stats.uploaded_bytes, 0);
    grid.set_solid(ivec2(5, 5), false);
    assert!(brightest_beyond(stage.draw(|ctx| grid.draw(ctx))) > 60);
}

#[test]
fn a_grid_refuses_settings_out_of_range() {
    let refusal =
        |tiles, size, fineness| LightGrid::new(tiles, size, fineness, |_| false).err().unwrap().to_string();
    assert_eq!(refusal(UVec2::ONE, 8.0, 0), "a light grid's fineness must be from 1 to 16");
    assert_eq!(refusal(UVec2::ONE, f32::NAN, 1), "a light grid's tile size must be above 0");
    assert_eq!(refusal(UVec2::MAX, 8.0, 1), "a light grid must be from 1 to 67 million tiles");
}
