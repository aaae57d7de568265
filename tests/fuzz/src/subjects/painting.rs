//! Painting with wild numbers.

use glowkiln::prelude::*;

use crate::Dice;
use crate::dice::one_of;
use crate::stage::{BLUE, RED, motley};

pub fn calls(dice: &mut Dice) -> Result<()> {
    let mut picture = motley(9, 7)?;
    let mut path = Path::polygon(&[(0.0, 0.0), (9.0, 1.0), (3.0, 8.0)]);
    dice.steps(3, |dice| extend(dice, &mut path));
    dice.steps(4, |dice| {
        // A large picture only takes longer.
        if let Some(Ok(painted)) =
            paint(dice, &picture, &path).filter(|made| made.as_ref().is_ok_and(is_small))
        {
            picture = painted;
        }
    });
    Atlas::default().add("painted", picture)?;
    Ok(())
}

fn is_small(picture: &Picture) -> bool {
    picture.size().max_element() <= 100
}

fn extend(dice: &mut Dice, path: &mut Path) {
    let [a, b, c, d, e] = [(); 5].map(|()| dice.number());
    let (at, to, old) = (vec2(a, b), vec2(c, d), path.clone());
    one_of!(
        dice,
        (a, b, c, d, e),
        [
            *path = old.clone().move_to(at).line_to(to),
            *path = old.clone().quadratic_to(at, to).close(),
            *path = old.clone().cubic_to(at, to, vec2(e, a)),
            *path = old.clone().arc(at, c, d, e),
            *path = Path::round_rect(Rect::new(a, b, c, d), e),
            *path = Path::ellipse(at, to),
            *path = Path::star(dice.count() as u16 % 300, a, b),
            *path = old.transformed(Affine2::from_cols_array(&[a, b, c, d, e, 0.0].map(|part| part / 16.0))),
            old.dashed(a, b).map(|dashed| *path = dashed),
        ]
    );
}

fn paint(dice: &mut Dice, picture: &Picture, path: &Path) -> Option<Result<Picture, PaintError>> {
    let ([a, b, c, d, e], [m, n]) = ([(); 5].map(|()| dice.number()), [(); 2].map(|()| dice.count()));
    let (at, shape, mut made) = (vec2(a, b), Shape::new(path.clone()), None);
    let gradient = Gradient::between_circles(at, c, (d, e), a).stop(b / 20.0, RED).stop(c / 20.0, BLUE);
    let onto = |paint: &dyn Fn(&mut Picture) -> Result<(), PaintError>| {
        let mut copy = picture.clone();
        Some(paint(&mut copy).map(|()| copy))
    };
    let layout = TextLayout { wrap: Some(b), line_height: c / 8.0, ..TextLayout::centered(a) };
    one_of!(
        dice,
        (a, b, c, d, e, m, n),
        [
            made = Some(shape.clone().fill(gradient.clone()).glow(e).bake(a / 16.0)),
            made = Some(shape.clone().stroke(RED, a).line_join(LineJoin::Round).pivot((b, c)).bake(1.0)),
            made = onto(&|copy| copy.draw_shape(&shape.clone().stroke(RED, a).fill(BLUE).even_odd())),
            made = onto(&|copy| copy.blend_shape(&shape.clone().fill(gradient.clone()), BlendMode::Hue)),
            made = onto(&|copy| copy.place(picture, Placement::at(at).turn(c).scale(d, e).alpha(a))),
            made = onto(&|copy| copy.draw_picture(picture, at).and(copy.mask(picture, (c, d)))),
            made =
                onto(&|copy| copy
                    .draw_text(&Label::new(&Typeface::pixel(), "A b\nc", layout).outline(RED, d), at)),
            made = Some(picture.blurred(a)),
            made = Some(picture.outlined(Outline::new(RED).width(a).glow(BLUE).padding(m))),
            made = Some(picture.stickered(Sticker::default().outer(RED, a).inner(BLUE, b))),
            made = Some(picture.resized(m, n)),
            made = Some(picture.fitted(m, n)),
            made = Some(picture.resized_unsmoothed(m, n)),
            made = Some(picture.padded(m)),
            made = Some(picture.cropped(PixelRect::new(m / 4, n / 4, n / 2, m))),
            made = Some(Ok(picture.clone().with_density(a / 8.0).with_pivot(vec2(b, c)))),
            made = Some(stamps::star_field(1, a, m as u16 % 300).radius(b).bake(c / 16.0)),
        ]
    );
    made
}
