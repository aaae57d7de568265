//! OKLab, in which distance follows how different two colours look. The matrices are Björn Ottosson's.

use std::sync::LazyLock;

use glam::{Mat3, Vec3};

use crate::Color;

const TO_CONES: Mat3 = Mat3::from_cols_array(&[
    0.412_221_5,
    0.211_903_5,
    0.088_302_46,
    0.536_332_5,
    0.680_699_5,
    0.281_718_85,
    0.051_445_99,
    0.107_396_96,
    0.629_978_7,
]);
const TO_LAB: Mat3 = Mat3::from_cols_array(&[
    0.210_454_26,
    1.977_998_5,
    0.025_904_04,
    0.793_617_8,
    -2.428_592_2,
    0.782_771_8,
    -0.004_072_05,
    0.450_593_7,
    -0.808_675_8,
]);

static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| match byte as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => libm::powf((light + 0.055) / 1.055, 2.4),
    })
});

/// Lightness from 0 to 1, then green to red and blue to yellow about 0.
pub(super) fn oklab(color: Color) -> Vec3 {
    let linear = [color.r, color.g, color.b].map(|byte| LINEAR[usize::from(byte)]);
    TO_LAB * (TO_CONES * Vec3::from(linear)).map(libm::cbrtf)
}
