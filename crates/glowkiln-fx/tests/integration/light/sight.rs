//! Visibility polygons and walls.

use super::*;

fn is_inside(point: Vec2, rim: &[Vec2]) -> bool {
    let sides = rim.iter().zip(rim.iter().cycle().skip(1));
    let crossed = sides.filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    });
    crossed.count() % 2 == 1
}

#[test]
fn the_polygon_agrees_with_brute_force_among_touching_crossing_and_collinear_walls() {
    let (mut rng, mut sight, mut verdicts) = (Rng::new(1), Visibility::default(), [0; 2]);
    for round in 0..900 {
        let walls = tangle(&mut rng, 1 + round % 30);
        // A third of the eyes stand on the lattice: on walls, on their ends and in line with them.
        let cells = [8.0, 2.0, 1.0 / 64.0][round as usize % 3];
        let eye = (vec2(rng.f32(), rng.f32()) * 64.0 / cells).round() * cells;
        sight.look(eye, 40.0, &walls);
        for _ in 0..80 {
            let point = eye + vec2(rng.range(-39.9..39.9), rng.range(-39.9..39.9));
            let Some(seen) = sees(eye, point, &walls, 0.002) else { continue };
            verdicts[usize::from(seen)] += 1;
            let found = [sight.contains(point), is_inside(point, sight.rim()), !walls.blocks(eye, point)];
            assert_eq!(found, [seen; 3], "from {eye} to {point} among {:?}", walls.segments());
        }
    }
    assert!(verdicts.iter().all(|&count| count > 15_000), "{verdicts:?}");
}

#[test]
fn no_corner_of_the_polygon_escapes_a_closed_room() {
    let (mut rng, mut sight) = (Rng::new(2), Visibility::default());
    for _ in 0..300 {
        let (turn, sides) = (rng.angle(), 3 + rng.below(20));
        let corner =
            |index| Vec2::from_angle(turn + std::f32::consts::TAU * index as f32 / sides as f32) * 20.0;
        let mut walls = Walls::default();
        walls.add_polygon(&(0..sides).map(corner).collect::<Vec<_>>());
        sight.look(rng.direction() * 9.0, 500.0, &walls);
        assert!(
            sight.rim().len() >= sides as usize && sight.rim().iter().all(|corner| corner.length() < 20.001)
        );
    }
}

#[test]
fn an_eye_that_is_nowhere_sees_nothing() {
    let mut sight = Visibility::default();
    for (eye, reach) in
        [(Vec2::NAN, 9.0), (Vec2::ZERO, 0.0), (Vec2::ZERO, f32::NAN), (Vec2::ZERO, f32::INFINITY)]
    {
        sight.look(eye, reach, &Walls::default());
        assert!(sight.rim().is_empty() && !sight.contains(Vec2::ZERO));
    }
}

#[test]
fn a_block_of_tiles_is_four_walls() {
    let walls = Walls::from_tiles(uvec2(9, 5), 8.0, |tile| tile.x >= 2 && tile.y >= 3);
    let ends: Vec<_> = walls.segments().iter().map(|[a, b]| [a.x, a.y, b.x, b.y]).collect();
    assert_eq!(
        ends,
        [[16., 24., 72., 24.], [72., 40., 16., 40.], [16., 40., 16., 24.], [72., 24., 72., 40.]]
    );
}
