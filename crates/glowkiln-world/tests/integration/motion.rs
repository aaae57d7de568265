//! Sliding boxes, overlap queries and sorting.

use glowkiln_paint::{IVec2, Rect, Rng, Vec2, hash, ivec2, vec2};
use glowkiln_world::*;
use proptest::prelude::*;

const TILE: Vec2 = vec2(16.0, 12.0);

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    }
}

#[test]
fn a_box_slides_along_a_floor_without_catching_on_its_seams() {
    let mut body = Rect::new(0.3, 20.0, 10.0, 14.0);
    for _ in 0..600 {
        let slid = slide(body, vec2(1.7, 5.0), TILE, |cell| cell.y == 3);
        assert_eq!(slid.blocked, ivec2(0, 1));
        body = body.moved(slid.moved);
    }
    assert!(body.max().abs_diff_eq(vec2(10.3 + 1020.0, 36.0), 0.02), "{body:?}");
}

#[test]
fn a_bullet_stops_at_a_thin_wall_and_a_tile_sized_box_fits_a_corridor() {
    let bullet = slide(Rect::new(0.0, 3.0, 0.0, 0.0), vec2(-50_000.0, 0.0), TILE, |cell| cell.x == -900);
    assert!((bullet.moved.x + 899.0 * 16.0).abs() < 0.1 && bullet.blocked == ivec2(-1, 0), "{bullet:?}");
    let snug = slide(Rect::at(TILE, TILE), vec2(100.0, 0.0), TILE, |cell| cell.y != 1);
    assert!(snug.moved.abs_diff_eq(vec2(100.0, 0.0), 0.001) && snug.blocked == IVec2::ZERO);
}

#[test]
fn a_box_leaves_a_wall_that_it_starts_in_and_nonsense_goes_nowhere() {
    let body = Rect::new(2.0, 2.0, 4.0, 4.0);
    assert_eq!(slide(body, vec2(5.0, 0.0), TILE, |cell| cell == IVec2::ZERO).moved, vec2(5.0, 0.0));
    assert_eq!(slide(body, Vec2::NAN, TILE, |_| false), Slide::default());
    assert_eq!(slide(body, Vec2::ONE, Vec2::ZERO, |_| false), Slide::default());
}

#[test]
fn a_queue_sorts_by_depth_and_keeps_the_order_of_equals() {
    let queue = DepthQueue::new();
    for round in 0..2 {
        for (depth, name) in [(3.0, 'e'), (-7.5, 'a'), (0.0, 'c'), (-0.0, 'd'), (-1.0, 'b'), (3.0, 'f')] {
            queue.push(depth, name);
        }
        let mut order = String::new();
        queue.drain_behind(3.0, |name| order.push(name));
        order.push('|');
        queue.drain(|name| order.push(name));
        assert_eq!(order, "abcd|ef", "round {round}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_box_never_enters_a_wall_nor_leaves_its_room(seed: u32, far in -3000..3000_i32) {
        let (mut rng, middle) = (Rng::new(seed.into()), ivec2(far, -far));
        let ring = |cell: IVec2| (cell - middle).abs().max_element();
        let solid = |cell: IVec2| ring(cell) == 9 || (ring(cell) > 2 && hash::cell(seed, cell.x, cell.y).is_multiple_of(6));
        let mut body = Rect::at(middle.as_vec2() * TILE, vec2(rng.range(1.0..30.0), rng.range(1.0..24.0)));
        for _ in 0..200 {
            let speed = if rng.chance(0.2) { 900.0 } else { 6.0 };
            body = body.moved(slide(body, rng.direction() * speed * rng.f32(), TILE, solid).moved);
            let [first, last] = [body.min() + 0.1, body.max() - 0.1].map(|corner| (corner / TILE).floor().as_ivec2());
            for (x, y) in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| (x, y))) {
                prop_assert!(!solid(ivec2(x, y)) && ring(ivec2(x, y)) < 9, "{body:?}");
            }
        }
    }

    #[test]
    fn a_grid_finds_what_trying_everything_finds(seed: u64, count in 0..300_usize) {
        let mut rng = Rng::new(seed);
        let mut random = || {
            let size = if rng.chance(0.1) { 400.0 } else { 30.0 };
            Rect::new(rng.range(-300.0..300.0), rng.range(-300.0..300.0), rng.range(0.1..size), rng.range(0.1..size))
        };
        let boxes: Vec<Rect> = (0..count).map(|_| random()).collect();
        let mut grid = SpatialGrid::new(32.0);
        grid.insert(random(), usize::MAX);
        grid.clear();
        boxes.iter().enumerate().for_each(|(index, &each)| grid.insert(each, index));
        let sorted = |mut found: Vec<usize>| { found.sort_unstable(); found };
        for area in [random(), random(), random(), Rect::new(-1e9, -1e9, 2e9, 2e9)] {
            let expected: Vec<_> = (0..count).filter(|&index| boxes[index].overlaps(area)).collect();
            prop_assert_eq!(sorted(grid.overlapping(area).collect()), expected);
            let gap = |index: usize| area.min().distance(area.min().clamp(boxes[index].min(), boxes[index].max()));
            let close: Vec<_> = (0..count).filter(|&index| gap(index) <= 50.0).collect();
            prop_assert_eq!(grid.nearest(area.min(), 50.0).map(gap), close.iter().copied().map(gap).reduce(f32::min));
            prop_assert_eq!(sorted(grid.within(area.min(), 50.0).collect()), close);
        }
        let mut pairs = Vec::new();
        grid.pairs(|a, b| pairs.push(a * count + b));
        let all = (0..count * count).filter(|pair| pair / count < pair % count && boxes[pair / count].overlaps(boxes[pair % count]));
        prop_assert_eq!(sorted(pairs), all.collect::<Vec<_>>());
    }

    #[test]
    fn cells_keep_what_is_set_wherever_it_is(seed: u64) {
        let (mut rng, mut cells) = (Rng::new(seed), TileCells::default());
        let mut expected = std::collections::BTreeMap::new();
        let mut atlas = glowkiln_draw::Atlas::default();
        let sprite = atlas.reserve("tile", 1, 1).unwrap();
        let tile = TileMap::new(MapGrid::orthogonal(1.0, 1.0)).add_tile(&atlas, sprite, TileKind::default()).unwrap();
        for _ in 0..60 {
            let (cell, tile) = ((rng.direction() * rng.range(0.0..900.0)).as_ivec2(), if rng.chance(0.5) { tile } else { tile.flip_x() });
            prop_assert!(cells.set(cell, tile));
            expected.insert(cell.to_array(), tile);
        }
        prop_assert!(!cells.set(ivec2(TileCells::REACH, 0), tile) && cells.get(IVec2::MIN).is_empty());
        prop_assert!(expected.iter().all(|(&cell, &tile)| cells.get(cell.into()) == tile));
        prop_assert_eq!(cells.iter().map(|(cell, tile)| (cell.to_array(), tile)).collect::<std::collections::BTreeMap<_, _>>(), expected);
    }
}
