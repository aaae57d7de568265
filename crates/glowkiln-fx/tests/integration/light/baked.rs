//! What is worked out once: lit variants, ambient occlusion and the day's colours.

use glowkiln_world::Neighbours;

use super::*;

fn greys() -> Palette {
    let palette = Palette::hex(&[0x000000, 0x404040, 0x808080, 0xc0c0c0, 0xffffff]).unwrap();
    palette.with_ramps(&[&[0, 1, 2, 3, 4]]).unwrap()
}

#[test]
fn a_lit_variant_steps_up_its_ramp_toward_the_light_and_down_away_from_it() {
    let (mut stage, palette) = (Stage::new(16, 16), greys());
    let block = IndexedPicture::from_inks(&palette, 16, 16, |_, _| Some(2)).unwrap();
    let normals = NormalMap::bevel(&block.to_picture(), 4.0);
    let lit = LitVariants::new(stage.ctx.atlas_mut(), "block", &block, &normals, 8).unwrap();
    for way in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        let picture =
            stage.draw(|ctx| _ = ctx.sprite(lit.toward(way.as_vec2() * 40.0 + 3.0), Vec2::splat(8.0)));
        let [near, middle, far] =
            [7, 0, -7].map(|along| (way * along + 8).as_uvec2()).map(|at| red(picture, at.x, at.y));
        assert!(near > 0x80 && middle == 0x80 && far < 0x80, "{way}: {near} {middle} {far}");
        assert!(picture.pixels().iter().all(|pixel| palette.colors().contains(&pixel.color())));
    }
    let refusal = LitVariants::new(stage.ctx.atlas_mut(), "none", &block, &normals, 0).unwrap_err();
    assert_eq!(refusal.to_string(), "region \"none\": the directions of light must be from 1 to 64");
}

#[test]
fn occlusion_runs_on_across_tiles_and_is_deepest_in_corners() {
    let occlusion = Occlusion::default();
    let solid = |tile: IVec2| hash::cell(5, tile.x, tile.y).is_multiple_of(3);
    let amount = |tile: IVec2, within: Vec2| occlusion.amount(Neighbours::of(tile, solid), within);
    for (tile, along) in (0..400).map(|index| (ivec2(index % 20, index / 20), index as f32 % 7.0 / 6.0)) {
        if !solid(tile) && !solid(tile + IVec2::X) {
            assert!(
                (amount(tile, vec2(1.0, along)) - amount(tile + IVec2::X, vec2(0.0, along))).abs() < 1e-5
            );
        }
    }
    let [outer, side, inner] =
        [0b1000_0000, 0b1000_0011, 0b1110_0011].map(|bits| occlusion.amount(Neighbours(bits), Vec2::ZERO));
    assert!(0.0 < outer && outer < side && side < inner && inner == 1.0);
    assert_eq!(occlusion.tile(Neighbours(0), 8).unwrap(), Picture::new(8, 8).unwrap());
}

#[test]
fn occlusion_in_inks_leaves_walls_and_open_floor_alone() {
    let mut map = Picture::from_fn(32, 32, |_, _| Pixel::white(255)).unwrap();
    Occlusion::default().shade_in_inks(&mut map, 8, &greys(), |tile| tile.min_element() == 0);
    assert_eq!([(4, 20), (20, 20), (20, 8), (8, 8)].map(|(x, y)| red(&map, x, y)), [0xff, 0xff, 0xc0, 0x80]);
}

#[test]
fn the_day_wraps_round_without_a_jump() {
    let day = DayCycle::default();
    for minute in -1440..2880 {
        let [a, b] = [minute, minute + 1].map(|minute| day.at(minute as f32 / 60.0));
        assert!(a.ambient.r.abs_diff(b.ambient.r) <= 4 && (a.night - b.night).abs() < 0.02, "{minute}");
    }
    assert!(day.at(12.0).ambient.r > 250 && day.at(0.0).ambient.r < 70 && DayCycle::sun(12.0).y < -0.99);
    assert_eq!(DayCycle::new(&[(3.0, day.at(9.0))]).unwrap().at(20.0), day.at(9.0));
    assert!(DayCycle::new(&[]).is_err() && DayCycle::new(&[(5.0, day.at(0.0)), (4.0, day.at(0.0))]).is_err());
}
