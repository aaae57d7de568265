use glowkiln_draw::{Camera, Insets, PixelFit, Scaling, Screen, Surface};
use glowkiln_paint::{Rect, Rng, Vec2, uvec2, vec2};

const PHONE: Vec2 = vec2(390.0, 844.0);
const SCALINGS: [Scaling; 6] = [
    Scaling::Fit(PHONE),
    Scaling::Expand(PHONE),
    Scaling::Pixels(uvec2(320, 180), PixelFit::Whole),
    Scaling::Pixels(uvec2(360, 640), PixelFit::Sharp),
    Scaling::Pixels(uvec2(160, 90), PixelFit::Widen),
    Scaling::Pixels(uvec2(320, 180), PixelFit::Turn),
];

#[test]
fn the_pixel_ratio_is_capped_and_the_notch_is_in_game_units() {
    let insets = Insets { top: 47.0, bottom: 34.0, ..Insets::default() };
    let surface = Surface { max_pixel_ratio: 2.0, insets, ..Surface::new(PHONE, 3.0) };
    let screen = Screen::new(Scaling::Expand(Vec2::splat(195.0)), surface);
    assert_eq!((screen.canvas_size(), screen.size(), screen.density()), (uvec2(780, 1688), PHONE / 2.0, 4.0));
    assert_eq!(screen.safe_area(), Rect::new(0.0, 23.5, 195.0, 381.5));
}

#[test]
fn a_limited_canvas_keeps_a_grids_pixels_whole_on_the_device() {
    let surface = Surface { max_side: 2048, ..Surface::new(vec2(915.0, 412.0), 2.625) };
    let screen = Screen::new(SCALINGS[2], surface);
    assert_eq!((screen.canvas_size(), screen.scale()), (uvec2(1201, 541), 3.0));
    assert!((screen.css_per_unit() * 2.625 - 6.0).abs() < 1e-4);
}

#[test]
fn a_grid_that_turns_keeps_its_scale_either_way_up() {
    for (window, grid) in [(PHONE, vec2(180.0, 320.0)), (vec2(PHONE.y, PHONE.x), vec2(320.0, 180.0))] {
        let screen = Screen::new(SCALINGS[5], Surface::new(window, 3.0));
        assert_eq!((screen.size(), screen.scale()), (grid, 6.0));
    }
}

#[test]
fn size_zero_is_empty_and_still_sound() {
    for scaling in SCALINGS {
        for size in [Vec2::ZERO, vec2(300.0, 0.0), Vec2::NAN] {
            let screen = Screen::new(scaling, Surface::new(size, 2.0));
            assert!(screen.is_empty() && screen.density() >= 1.0 && !screen.safe_area().is_empty());
        }
    }
}

#[test]
fn on_any_surface_the_canvas_keeps_its_limits_and_points_map_both_ways() {
    let mut rng = Rng::new(1);
    for round in 0..2000 {
        let size = vec2(rng.range(1.0..3000.0), rng.range(1.0..3000.0));
        let max_pixels = 100_000 << rng.below(8);
        let surface = Surface { max_side: 2048, max_pixels, ..Surface::new(size, rng.range(0.5..4.0)) };
        let screen = Screen::new(SCALINGS[round % SCALINGS.len()], surface);
        let (canvas, point) = (screen.canvas_size(), size * rng.f32());
        assert!(
            canvas.min_element() >= 1 && canvas.max(screen.scene_size()).max_element() <= 2048,
            "{screen:?}"
        );
        assert!(screen.is_pixel_grid() || canvas.element_product() <= max_pixels + 4096, "{screen:?}");
        assert!(screen.viewport().max().cmple(canvas).all(), "{screen:?}");
        assert!(screen.to_css(screen.to_game(point)).distance(point) < 0.01, "{screen:?}");
    }
}

#[test]
fn a_camera_maps_touches_back_to_the_world() {
    let camera = Camera::at(vec2(100.0, 50.0)).zoom(2.0).turn(std::f32::consts::FRAC_PI_2);
    let on_screen = camera.to_screen(vec2(110.0, 50.0), PHONE);
    assert!(on_screen.distance(PHONE / 2.0 - vec2(0.0, 20.0)) < 1e-3);
    assert!(camera.to_world(on_screen, PHONE).distance(vec2(110.0, 50.0)) < 1e-3);
    assert!(camera.visible(PHONE).size().distance(vec2(422.0, 195.0)) < 1e-2);
}
