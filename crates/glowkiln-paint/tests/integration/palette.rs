use glowkiln_paint::{Color, Cycle, CycleMode, IndexedPicture, Palette, Picture, Rng, Swap};

use crate::solid;

/// Black, three reds, three greens, three blues, two greys and white.
fn palette() -> Palette {
    let reds_and_greens = [0x0c0810, 0x5a1420, 0xb02a30, 0xf88070, 0x14401c, 0x2c8a38, 0x88e070];
    Palette::hex(
        &[&reds_and_greens[..], &[0x182868, 0x3058c8, 0x80b0f8, 0x484850, 0xa0a0a8, 0xffffff]].concat(),
    )
    .unwrap()
}

fn inks(swap: &Swap) -> Vec<u8> {
    (0..swap.colors().len() as u8).map(|ink| swap.ink(ink)).collect()
}

#[test]
fn derived_ramps_keep_their_hue_and_an_artists_own_win() {
    let palette = palette();
    let ramps = [2, 5, 8].map(|ink| palette.ramp(ink));
    assert_eq!(ramps, [[0, 1, 2, 3, 12], [0, 4, 5, 6, 12], [0, 7, 8, 9, 12]]);
    assert_eq!(palette.ramp(10), [0, 10, 11, 12]);
    assert_eq!(palette.with_ramps(&[&[7, 2, 11]]).unwrap().ramp(2), [0, 7, 2, 11, 12]);
    assert!(palette.with_ramps(&[&[1, 13]]).is_err());
}

#[test]
fn any_palettes_ramps_end_and_each_ink_is_its_own_nearest() {
    let mut rng = Rng::new(1);
    for length in [1, 2, 7, 64, 256] {
        let palette = Palette::hex(&(0..length).map(|_| rng.u32()).collect::<Vec<_>>()).unwrap();
        let night = palette.swap().faded(-1.0);
        for ink in palette.inks() {
            assert_eq!(palette.nearest(palette.color(ink)), ink);
            assert_eq!(palette.darker(night.ink(ink)), night.ink(ink));
        }
    }
    assert!(Palette::hex(&[]).is_err() && Palette::hex(&[0; 257]).is_err());
}

#[test]
fn nearest_goes_by_how_colours_look() {
    // By distance in RGB, black is nearer to this navy than the blue is.
    let palette = Palette::hex(&[0x000000, 0x0000ff]).unwrap();
    assert_eq!(palette.nearest(Color::hex(0x000078)), 1);
}

#[test]
fn swaps_chain_and_stay_on_the_palette() {
    let swap = palette().swap();
    assert_eq!(inks(&swap.clone().replaced(&[1, 2, 3], &[4, 5, 6]).stepped(-1))[1..4], [0, 4, 5]);
    assert_eq!(inks(&swap.clone().silhouette(12)), [12; 13]);
    assert_eq!(
        (inks(&swap.clone().faded(-1.0)), inks(&swap.clone().faded(1.0))),
        (vec![0; 13], vec![12; 13])
    );
    assert_eq!((swap.clone().faded(0.0), swap.clone().hazed(9, 0.0)), (swap.clone(), swap.clone()));
    assert_eq!(inks(&swap.clone().hazed(9, 0.95)), [9; 13]);
    assert_eq!(swap.clone().lit(Color::hex(0x3058c8)).ink(12), 8);
    assert_eq!(swap.mixed(&[Color::BLACK; 13], 0.5).colors()[12], Color::hex(0x808080));
}

#[test]
fn cycles_turn_forward_backward_and_to_and_fro() {
    let cycle = Cycle::new(1..=3, 2.0);
    let first_ink = |mode| {
        (0..6).map(move |step| palette().swap().cycled(cycle.mode(mode), f64::from(step) / 2.0 + 0.2).ink(1))
    };
    assert!(first_ink(CycleMode::Forward).eq([1, 3, 2, 1, 3, 2]));
    assert!(first_ink(CycleMode::Reverse).eq([1, 2, 3, 1, 2, 3]));
    assert!(first_ink(CycleMode::PingPong).eq([1, 3, 2, 3, 1, 3]));
    let (palette, shifted) = (palette(), palette().swap().cycled(cycle.blend_shift(), 0.25));
    let halfway = |ink, behind| palette.color(ink).mix(palette.color(behind), 0.5);
    assert_eq!(
        shifted.colors()[..5],
        [palette.color(0), halfway(1, 3), halfway(2, 1), halfway(3, 2), palette.color(4)]
    );
    assert_eq!(palette.swap().cycled(Cycle::new(12..=200, 1.0), f64::NAN), palette.swap());
}

#[test]
fn a_stray_letter_is_named_with_its_place() {
    let error = IndexedPicture::from_rows(&palette(), "kr", &["kr.", "k R"]).unwrap_err().to_string();
    assert!(error.starts_with("row 2, column 3: 'R'"), "{error}");
}

#[test]
fn a_dither_mixes_two_inks_in_proportion_and_keeps_the_pivot() {
    let palette = palette();
    let between = solid(4, 4, palette.color(1).mix(palette.color(2), 0.25)).with_pivot([1.0, 4.0].into());
    let count = |picture: &IndexedPicture, ink| (0..16).filter(|i| picture.ink(i % 4, i / 4) == ink).count();
    assert_eq!(count(&between.indexed(&palette), Some(1)), 16);
    let dithered = between.indexed_dithered(&palette);
    assert_eq!([count(&dithered, Some(1)), count(&dithered, Some(2))], [12, 4]);
    assert_eq!(dithered.to_picture().pivot(), between.pivot());
    let faint: Picture = solid(4, 4, Color::WHITE.with_alpha(0.25));
    assert_eq!(
        [count(&faint.indexed(&palette), None), count(&faint.indexed_dithered(&palette), None)],
        [16, 12]
    );
}
