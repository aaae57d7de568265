//! What the simulations conserve, and how they end.

use crate::canvas::*;

fn amount(sand: &Sand, matter: Matter) -> usize {
    cells(sand.picture().size().as_ivec2()).filter(|&cell| sand.get(cell) == matter).count()
}

fn settle(sand: &mut Sand) {
    (0..20_000)
        .find(|_| {
            sand.step();
            sand.awake_cells() == 0
        })
        .expect("it never came to rest");
}

fn jumble(seed: u32, width: u32, height: u32) -> Sand {
    use Matter::*;
    let mut sand = glowkiln_fx::Sand::new(seed.into(), width, height).unwrap();
    let mixture = [Air, Air, Air, Air, Air, Air, Sand, Sand, Water, Water, Smoke, Fire, Wood, Stone];
    sand.fill(|cell| mixture[hash::cell(seed, cell.x, cell.y) as usize % mixture.len()]);
    sand
}

#[check]
fn sand_and_water_are_conserved_and_come_to_a_true_rest() {
    for (seed, (width, height)) in
        (0..).zip([(1, 1), (1, 70), (70, 1), (16, 16), (64, 64), (65, 67), (131, 70)])
    {
        let mut sand = jumble(seed, width, height);
        let amounts =
            |sand: &Sand| [Matter::Sand, Matter::Water, Matter::Stone].map(|matter| amount(sand, matter));
        let before = amounts(&sand);
        settle(&mut sand);
        assert_eq!(amounts(&sand), before);
        for cell in cells(ivec2(width as i32, height as i32)) {
            let (here, below) = (sand.get(cell), sand.get(cell + IVec2::Y));
            assert!(
                !matches!(here, Matter::Smoke | Matter::Fire | Matter::Ember),
                "{here:?} sleeps at {cell}"
            );
            assert!(
                !matches!(here, Matter::Sand | Matter::Water) || below as u8 >= here as u8,
                "{cell} hangs"
            );
            assert_eq!(
                sand.picture().pixel(cell.x as u32, cell.y as u32).unwrap().a == 0,
                here == Matter::Air
            );
        }
    }
}

#[check]
fn pouring_has_no_bias_to_either_side() {
    for matter in [Matter::Sand, Matter::Water, Matter::Smoke] {
        let (mut lean, mut total) = (0, 0);
        // Off a chunk's edge, on one, and beside one.
        for (seed, middle) in (0..24).zip([50, 63, 64, 70].into_iter().cycle()) {
            let mut sand = Sand::new(seed, 2 * middle as u32 + 1, 40).unwrap();
            for _ in 0..150 {
                sand.pour(vec2(middle as f32 + 0.5, 20.5), 1.2, matter);
                sand.step();
            }
            for cell in cells(sand.picture().size().as_ivec2()).filter(|&cell| sand.get(cell) == matter) {
                (lean, total) = (lean + (cell.x - middle).signum(), total + 1);
            }
        }
        assert!(lean.abs() * 30 < total, "{matter:?} leans by {lean} in {total}");
    }
}

#[check]
fn water_finds_its_level() {
    let mut sand = Sand::new(1, 90, 40).unwrap();
    sand.fill(|cell| if cell.x < 20 { Matter::Water } else { Matter::Air });
    settle(&mut sand);
    let depth = |x| (0..40).filter(|&y| sand.get(ivec2(x, y)) == Matter::Water).count();
    assert!((0..90).all(|x| (8..=10).contains(&depth(x))), "{:?}", (0..90).map(depth).collect::<Vec<_>>());
}

#[check]
fn digging_wakes_only_what_is_near() {
    let mut sand = Sand::new(1, 320, 180).unwrap();
    sand.fill(|cell| if cell.y > 90 { Matter::Sand } else { Matter::Air });
    settle(&mut sand);
    assert_eq!(sand.replace(vec2(128.0, 128.0), 1.0, Matter::Sand, Matter::Air), 4);
    assert!((1..500).contains(&sand.awake_cells()));
    settle(&mut sand);
    assert!(sand.is_solid(ivec2(128, 128)));
}

#[check]
fn fire_eats_dry_wood_and_not_wet() {
    let wood_left = |around| {
        let mut sand = Sand::new(1, 40, 30).unwrap();
        sand.fill(|cell| if (17..19).contains(&cell.y) { Matter::Wood } else { around });
        sand.replace(vec2(20.0, 18.0), 1.6, Matter::Wood, Matter::Ember);
        settle(&mut sand);
        amount(&sand, Matter::Wood)
    };
    let (dry, wet) = (wood_left(Matter::Air), wood_left(Matter::Water));
    assert!(dry < 40 && wet == 80, "{dry} dry, {wet} wet");
}

/// Where a fire's heat is, on average, from its source.
fn flame_middle(wind: f32, flame_height: f32) -> Vec2 {
    let mut fire = Fire::new(1, 101, 90, &GREYS).unwrap();
    fire.set_source(|cell| f32::from(cell.y == 89 && (cell.x - 50).abs() < 8));
    (fire.wind, fire.flame_height) = (wind, flame_height);
    let (mut moment, mut heat) = (Vec2::ZERO, 0.0);
    for _ in 0..20 {
        (0..20).for_each(|_| fire.step());
        for cell in cells(ivec2(101, 90)) {
            (moment, heat) =
                (moment + (cell - ivec2(50, 89)).as_vec2() * fire.heat(cell), heat + fire.heat(cell));
        }
    }
    moment / heat
}

#[check]
fn flames_lean_with_the_wind_and_reach_their_height() {
    let [left, still, right] = [-50.0, 0.0, 50.0].map(|wind| flame_middle(wind, 60.0));
    assert!(left.x < -8.0 && still.x.abs() < 1.0 && right.x > 8.0, "{left} {still} {right}");
    // Heat falls evenly with height, so its middle is a third of the way up.
    assert!((still.y + 20.0).abs() < 3.0 && (flame_middle(0.0, 18.0).y + 6.0).abs() < 1.5, "{still}");
}

#[check]
fn a_fire_burns_in_its_shape_and_dies_without_one() {
    let mut fire = Fire::new(1, 30, 30, &GREYS).unwrap();
    fire.burn_shape(
        &Picture::from_fn(3, 1, |x, _| Pixel::white(255 * u8::from(x != 1))).unwrap(),
        ivec2(4, 9),
    );
    fire.step();
    assert_eq!([4, 5, 6].map(|x| fire.heat(ivec2(x, 9))), [1.0, 0.0, 1.0]);
    fire.set_source(|_| 0.0);
    (0..80).for_each(|_| fire.step());
    assert_eq!(count(fire.picture(), Color::CLEAR), 900);
}

const POND: IVec2 = ivec2(50, 37);

fn stirred() -> Fluid {
    let mut fluid = Fluid::new(POND.x as u32, POND.y as u32, &GREYS).unwrap();
    fluid.add_dye(vec2(15.0, 20.0), 6.0, 1.0);
    fluid.push(vec2(15.0, 20.0), 6.0, vec2(60.0, -10.0));
    fluid
}

fn most(of: impl Fn(IVec2) -> f32) -> f32 {
    cells(POND).map(of).inspect(|value| assert!(value.is_finite())).fold(0.0, f32::max)
}

#[check]
fn a_step_takes_the_divergence_out_of_the_fluid() {
    for (sweeps, share) in [(20, 0.25), (2000, 0.001)] {
        let mut fluid = stirred();
        let before = most(|cell| fluid.divergence(cell).abs());
        fluid.sweeps = sweeps;
        fluid.step(DT);
        let after = most(|cell| fluid.divergence(cell).abs());
        assert!(after < before * share && most(|cell| fluid.velocity(cell).x) > 15.0, "{before} to {after}");
        (0..20).for_each(|_| fluid.step(DT));
        let later = most(|cell| fluid.divergence(cell).abs());
        assert!(later < before * 0.03, "{before} to {later}");
    }
}

#[check]
fn the_fluid_is_stable_at_huge_steps() {
    for dt in [0.5, 30.0, 1e9, f32::INFINITY, f32::NAN, -1.0] {
        let mut fluid = stirred();
        (fluid.drag, fluid.fading) = (0.0, 0.0);
        (0..150).for_each(|_| fluid.step(dt));
        let speed = most(|cell| fluid.velocity(cell).length());
        assert!(speed < 120.0 && most(|cell| fluid.dye(cell)) <= 1.001, "{dt}: {speed}");
    }
}

#[check]
fn dye_rises_and_does_not_cross_a_wall() {
    let mut fluid = stirred();
    fluid.set_obstacles(|cell| cell.x == 25);
    (0..120).for_each(|_| fluid.step(DT));
    assert!(most(|cell| if cell.y < 8 { fluid.dye(cell) } else { 0.0 }) > 0.05);
    assert_eq!(
        most(|cell| if cell.x >= 25 { fluid.dye(cell) + fluid.velocity(cell).length() } else { 0.0 }),
        0.0
    );
}

#[check]
fn a_glider_goes_round_the_edges_and_comes_home() {
    let mut life = Life::new(7, 7, " b3 / s23 ", &GREYS).unwrap();
    let glider = [ivec2(1, 0), ivec2(2, 1), ivec2(0, 2), ivec2(1, 2), ivec2(2, 2)];
    glider.iter().for_each(|&cell| life.set(cell, true));
    for lap in 1..=7 {
        (0..4).for_each(|_| life.step());
        assert!(glider.iter().all(|&cell| life.is_alive(cell + lap)));
        assert_eq!(count(life.picture(), Color::WHITE), 5);
    }
}

#[check]
fn bad_sizes_and_rules_are_refused() {
    for (width, height) in [(0, 5), (9000, 1), (3000, 3000), (u32::MAX, u32::MAX)] {
        let errors = [
            Fire::new(1, width, height, &[]).err(),
            Sand::new(1, width, height).err(),
            Fluid::new(width, height, &[]).err(),
            Life::new(width, height, "B3/S23", &[]).err(),
        ];
        assert!(errors.iter().all(|error| *error == Some(SimulationError::Size { width, height })));
    }
    for rule in ["", "B3", "B9/S2", "23/3", "S23/B3", "B3/Sé"] {
        assert_eq!(Life::new(4, 4, rule, &[]).err(), Some(SimulationError::Rule(rule.into())));
    }
}

#[check]
fn grids_of_one_cell_work() {
    let mut fire = Fire::new(1, 1, 1, &GREYS).unwrap();
    let mut fluid = Fluid::new(1, 1, &GREYS).unwrap();
    let mut life = Life::new(1, 1, "B/S8", &GREYS).unwrap();
    let mut grass = Grass::new(1, Rect::new(0.0, 0.0, 1.0, 1.0), &GREYS[3..]).unwrap();
    let mut terrain = Terrain::new(1, Picture::from_fn(1, 1, |_, _| Pixel::white(255)).unwrap()).unwrap();
    fluid.add_dye(Vec2::splat(0.5), 9.0, 2.0);
    fluid.push(Vec2::splat(0.5), 9.0, Vec2::splat(1e30));
    life.set(IVec2::ZERO, true);
    grass.sow(Rect::new(0.0, 1.0, 1.0, 0.0), 3, 9.0);
    for _ in 0..5 {
        fire.step();
        fluid.step(DT);
        life.step();
        grass.step(DT, 30.0, &[Vec2::ZERO]);
        terrain.step(DT);
    }
    let pictures = [fire.picture(), fluid.picture(), life.picture(), grass.picture(), terrain.picture()];
    assert_eq!(pictures.map(|picture| count(picture, Color::WHITE)), [1; 5]);
    assert_eq!(terrain.carve(Vec2::ZERO, f32::INFINITY), 1);
}

#[check]
fn grass_bends_to_wind_and_walkers_and_stands_up_again() {
    let mut grass = Grass::new(1, Rect::new(100.0, 100.0, 60.0, 30.0), &GREYS).unwrap();
    grass.sow(Rect::new(130.0, 130.0, 0.0, 0.0), 1, 28.0);
    let mut lean_after = |wind, walkers: &[Vec2]| -> i32 {
        grass.step(5.0, wind, walkers);
        let is_blade = |cell: &IVec2| grass.picture().pixel(cell.x as u32, cell.y as u32).unwrap().a > 0;
        cells(ivec2(60, 30)).filter(is_blade).map(|cell| cell.x - 30).sum()
    };
    let upright = lean_after(0.0, &[]);
    assert!(lean_after(90.0, &[]) > upright + 10 && lean_after(-90.0, &[]) < upright - 10);
    assert!(lean_after(0.0, &[vec2(133.0, 130.0)]) < upright - 10);
    assert_eq!(lean_after(0.0, &[vec2(160.0, 130.0)]), upright);
}

#[check]
fn a_cut_off_piece_falls_whole_unless_it_is_pinned() {
    for is_pinned in [false, true] {
        // A slab on a stem.
        let is_ground = |x, y| y >= 36 || (y < 4 && (5..25).contains(&x)) || x == 15;
        let picture = Picture::from_fn(30, 40, |x, y| Pixel::white(255 * u8::from(is_ground(x, y)))).unwrap();
        let before = count(&picture, Color::WHITE);
        let mut terrain = Terrain::new(1, picture).unwrap();
        terrain.pin(PixelRect::new(5, 0, u32::from(is_pinned), 1));
        terrain.step(1.0);
        assert!(terrain.is_solid(ivec2(5, 0)));
        assert_eq!(terrain.carve(vec2(15.5, 20.0), 5.0), 10);
        (0..60).for_each(|_| terrain.step(DT));
        assert!(terrain.is_settled());
        assert_eq!(count(terrain.picture(), Color::WHITE), before - 10);
        let top = if is_pinned { 0 } else { 10 };
        assert!((5..25).all(|x| terrain.is_solid(ivec2(x, top)) && !terrain.is_solid(ivec2(x, top - 1))));
    }
}

#[check]
fn exactly_what_is_joined_to_the_bottom_stays_up() {
    for (seed, width) in (0..).zip([1, 3, 63, 64, 65, 128, 131]) {
        let size = ivec2(width, 24);
        let is_ground = |cell: IVec2| {
            cell.as_uvec2().cmplt(size.as_uvec2()).all()
                && (cell.y == 20 || hash::cell(seed, cell.x, cell.y) % 8 < 5)
        };
        let mut held: Vec<_> = cells(size).filter(|&cell| cell.y == 23 && is_ground(cell)).collect();
        let mut next = 0;
        while let Some(&cell) = held.get(next) {
            for beside in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step) {
                if is_ground(beside) && !held.contains(&beside) {
                    held.push(beside);
                }
            }
            next += 1;
        }
        let alpha = |x, y| 127 + u8::from(is_ground(uvec2(x, y).as_ivec2()));
        let ground = Picture::from_fn(width as u32, 24, |x, y| Pixel::white(alpha(x, y))).unwrap();
        let mut terrain = Terrain::new(1, ground).unwrap();
        // It falls by exactly one row.
        terrain.gravity = 1.0;
        terrain.step(1.0);
        for cell in cells(size) {
            let has_fallen_here = is_ground(cell - IVec2::Y) && !held.contains(&(cell - IVec2::Y));
            assert_eq!(terrain.is_solid(cell), held.contains(&cell) || has_fallen_here, "{cell} of {width}");
        }
    }
}

/// The same test runs in browsers, so the numbers hold on every platform.
#[check]
fn results_have_the_same_bits_everywhere() {
    let (mut fire, mut sand, mut fluid) =
        (Fire::new(1, 50, 40, &GREYS).unwrap(), jumble(1, 90, 70), stirred());
    let mut grass = Grass::new(1, Rect::new(0.0, 0.0, 60.0, 30.0), &GREYS).unwrap();
    let mut particles = Particles::new(1, 500);
    grass.sow(Rect::new(0.0, 25.0, 60.0, 5.0), 80, 20.0);
    for step in 0..90 {
        let wind = Wind::default().at(f64::from(step) / 60.0);
        (fire.wind, particles.wind) = (wind, wind);
        fire.step();
        sand.step();
        fluid.step(DT);
        grass.step(DT, wind, &[vec2(step as f32, 28.0)]);
        particles.stream(&Emitter::sparks().floor(20.0), Vec2::ZERO, DT);
        particles.update(DT);
    }
    let sums = [
        picture_checksum(fire.picture()),
        picture_checksum(sand.picture()),
        picture_checksum(grass.picture()),
        checksum(cells(POND).map(|cell| (fluid.dye(cell) + fluid.velocity(cell).x + 1.0).to_bits())),
        checksum(particles.iter().map(|(at, _)| at.x.to_bits() ^ at.y.to_bits())),
    ];
    assert_eq!(sums, [328045354, 880378123, 2732568652, 3893471141, 1655420924]);
}
