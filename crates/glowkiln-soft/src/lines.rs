//! Enlarging an upright image: each line of texels is stretched across once, and rows are mixed from two of them.

use glowkiln_paint::Pixel;
use glowkiln_paint::rows::Four;

use crate::blend::Group;

/// The last even line and the last odd one.
#[derive(Default)]
pub(crate) struct Lines([Line; 2]);

#[derive(Default)]
struct Line {
    y: Option<f32>,
    stretched: Vec<Group>,
}

impl Lines {
    /// Another image, or another stretch of it, comes next.
    pub fn forget(&mut self) {
        (self.0[0].y, self.0[1].y) = (None, None);
    }

    /// Fills `row` with what lies at `y`. `stretch` fills a row with the line that is centred on a y.
    #[inline(always)]
    pub fn read(&mut self, row: &mut [Group], y: f32, stretch: impl Fn(&mut [Pixel], f32)) {
        let even = (y / 2.0 + 0.25).floor() * 2.0 + 0.5;
        let odd = even + 1.0_f32.copysign(y - even);
        for (line, y) in self.0.iter_mut().zip([even, odd]) {
            if line.y.replace(y) != line.y {
                line.stretched.resize(row.len(), Group::default());
                stretch(line.stretched.as_flattened_mut(), y);
            }
        }
        let of_odd = Four::new([Pixel::white(((y - even).abs() * 255.0 + 0.5) as u8); 4]);
        let [even, odd] = &self.0;
        for (group, (&even, &odd)) in row.iter_mut().zip(even.stretched.iter().zip(&odd.stretched)) {
            *group = Four::new(odd).times_plus(of_odd, Four::new(even), of_odd.inverse()).pixels();
        }
    }
}
