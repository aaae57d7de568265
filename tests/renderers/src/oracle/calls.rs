//! Drawing calls as data, and what each means to our context and to the browser's.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::rig::*;

#[derive(Clone, Debug)]
pub enum Style {
    Css(String),
    Gradient(Gradient),
    Pattern(Repeat),
}

#[derive(Clone, Debug)]
pub enum Call {
    Save,
    Restore,
    Translate(f32, f32),
    Rotate(f32),
    Scale(f32, f32),
    Transform([f32; 6]),
    SetTransform([f32; 6]),
    Alpha(f32),
    Blend(Blend),
    Smoothing(bool),
    /// For both fills and strokes, but a pattern only fills: WebKit strokes one unlike the other browsers.
    Style(Style),
    LineWidth(f32),
    Clip(Rect),
    FillRect(Rect),
    StrokeRect(Rect),
    ClearRect(Rect),
    RoundRect(Rect, f32),
    Line(Vec2, Vec2, LineCap),
    Sector(Vec2, f32, f32, f32),
    Ring(Vec2, f32),
    Polygon(Vec<Vec2>),
    Image(Rect, Rect),
}

impl Call {
    pub fn ours(&self, ctx: &mut Context, image: Sprite) {
        fn both(ctx: &mut Context, style: impl FillStyle + Copy) {
            ctx.set_fill_style(style);
            ctx.set_stroke_style(style);
        }
        match *self {
            Self::Save => ctx.save(),
            Self::Restore => ctx.restore(),
            Self::Translate(x, y) => ctx.translate(x, y),
            Self::Rotate(angle) => ctx.rotate(angle),
            Self::Scale(x, y) => ctx.scale(x, y),
            Self::Transform(matrix) => ctx.transform(Affine2::from_cols_array(&matrix)),
            Self::SetTransform(matrix) => ctx.set_transform(Affine2::from_cols_array(&matrix)),
            Self::Alpha(alpha) => ctx.set_global_alpha(alpha),
            Self::Blend(blend) => ctx.set_blend(blend),
            Self::Smoothing(on) => ctx.set_image_smoothing(on),
            Self::Style(Style::Css(ref css)) => both(ctx, css.as_str()),
            Self::Style(Style::Gradient(ref gradient)) => both(ctx, gradient),
            Self::Style(Style::Pattern(repeat)) => ctx.set_fill_style(Pattern::new(image).repeat(repeat)),
            Self::LineWidth(width) => ctx.set_line_width(width),
            Self::Clip(r) => ctx.clip_rect(r.x, r.y, r.width, r.height),
            Self::FillRect(r) => ctx.fill_rect(r.x, r.y, r.width, r.height),
            Self::StrokeRect(r) => ctx.stroke_rect(r.x, r.y, r.width, r.height),
            Self::ClearRect(r) => ctx.clear_rect(r.x, r.y, r.width, r.height),
            Self::RoundRect(rect, radius) => ctx.fill_round_rect(rect, radius),
            Self::Line(from, to, cap) => {
                ctx.set_line_cap(cap);
                ctx.line(from, to);
            }
            Self::Sector(center, radius, start, end) => ctx.fill_sector(center, radius, start, end),
            Self::Ring(center, radius) => ctx.stroke_circle(center, radius),
            Self::Polygon(ref points) => ctx.fill_polygon(points),
            Self::Image(from, to) => ctx.draw_image_part(image, from, to),
        }
    }

    pub fn browsers(&self, ctx: &CanvasRenderingContext2d, image: &HtmlCanvasElement) {
        let wide = f64::from;
        let sides = |r: Rect| [r.x, r.y, r.width, r.height].map(wide);
        let with_rect = |r: Rect, call: fn(&CanvasRenderingContext2d, f64, f64, f64, f64)| {
            let [x, y, width, height] = sides(r);
            call(ctx, x, y, width, height);
        };
        let arc = |center: Vec2, radius: f32, start: f32, end: f32| {
            ctx.arc(wide(center.x), wide(center.y), wide(radius), wide(start), wide(end)).unwrap();
        };
        let line_to = |at: &Vec2| ctx.line_to(wide(at.x), wide(at.y));
        ctx.begin_path();
        match *self {
            Self::Save => ctx.save(),
            Self::Restore => ctx.restore(),
            Self::Translate(x, y) => ctx.translate(wide(x), wide(y)).unwrap(),
            Self::Rotate(angle) => ctx.rotate(wide(angle)).unwrap(),
            Self::Scale(x, y) => ctx.scale(wide(x), wide(y)).unwrap(),
            Self::Transform(matrix) => {
                let [a, b, c, d, e, f] = matrix.map(wide);
                ctx.transform(a, b, c, d, e, f).unwrap();
            }
            Self::SetTransform(matrix) => {
                let [a, b, c, d, e, f] = matrix.map(wide);
                ctx.set_transform(a, b, c, d, e, f).unwrap();
            }
            Self::Alpha(alpha) => ctx.set_global_alpha(wide(alpha)),
            Self::Blend(blend) => {
                let name = ["source-over", "lighter", "destination-out", "multiply"][blend as usize];
                ctx.set_global_composite_operation(name).unwrap();
            }
            Self::Smoothing(on) => ctx.set_image_smoothing_enabled(on),
            Self::Style(ref style) => style.give_to(ctx, image),
            Self::LineWidth(width) => ctx.set_line_width(wide(width)),
            Self::Clip(rect) => {
                with_rect(rect, CanvasRenderingContext2d::rect);
                ctx.clip();
            }
            Self::FillRect(rect) => with_rect(rect, CanvasRenderingContext2d::fill_rect),
            Self::StrokeRect(rect) => with_rect(rect, CanvasRenderingContext2d::stroke_rect),
            Self::ClearRect(rect) => with_rect(rect, CanvasRenderingContext2d::clear_rect),
            Self::RoundRect(rect, radius) => {
                let [x, y, width, height] = sides(rect);
                ctx.round_rect_with_f64(x, y, width, height, wide(radius)).unwrap();
                ctx.fill();
            }
            Self::Line(from, to, cap) => {
                ctx.set_line_cap(["butt", "round", "square"][cap as usize]);
                [from, to].iter().for_each(line_to);
                ctx.stroke();
                ctx.set_line_cap("butt");
            }
            Self::Sector(center, radius, start, end) => {
                line_to(&center);
                arc(center, radius, start, end);
                ctx.fill();
            }
            Self::Ring(center, radius) => {
                arc(center, radius, 0.0, 7.0);
                ctx.stroke();
            }
            Self::Polygon(ref points) => {
                points.iter().for_each(line_to);
                ctx.fill();
            }
            Self::Image(from, to) => {
                let ([a, b, c, d], [e, f, g, h]) = (sides(from), sides(to));
                ctx.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    image, a, b, c, d, e, f, g, h,
                )
                .unwrap();
            }
        }
    }
}

pub fn css(Color { r, g, b, a }: Color) -> String {
    format!("#{r:02x}{g:02x}{b:02x}{a:02x}")
}

impl Style {
    fn give_to(&self, ctx: &CanvasRenderingContext2d, image: &HtmlCanvasElement) {
        match self {
            Self::Css(css) => {
                ctx.set_fill_style_str(css);
                ctx.set_stroke_style_str(css);
            }
            Self::Gradient(gradient) => {
                let made = match gradient.shape() {
                    GradientShape::Linear(a, b) => {
                        ctx.create_linear_gradient(a.x.into(), a.y.into(), b.x.into(), b.y.into())
                    }
                    GradientShape::Radial((a, first), (b, last)) => {
                        let [x, y, first, to_x, to_y, last] =
                            [a.x, a.y, first, b.x, b.y, last].map(f64::from);
                        ctx.create_radial_gradient(x, y, first, to_x, to_y, last).unwrap()
                    }
                    GradientShape::Conic(..) => unreachable!("web-sys has no conic gradients"),
                };
                gradient
                    .stops()
                    .iter()
                    .for_each(|stop| made.add_color_stop(stop.offset, &css(stop.color)).unwrap());
                ctx.set_fill_style_canvas_gradient(&made);
                ctx.set_stroke_style_canvas_gradient(&made);
            }
            Self::Pattern(repeat) => {
                let name = ["repeat", "repeat-x", "repeat-y", "no-repeat"][*repeat as usize];
                let made = ctx.create_pattern_with_html_canvas_element(image, name).unwrap().unwrap();
                ctx.set_fill_style_canvas_pattern(&made);
            }
        }
    }
}

pub fn context_2d(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    let options = web_sys::js_sys::JSON::parse(r#"{"willReadFrequently": true}"#).unwrap();
    canvas.get_context_with_context_options("2d", &options).unwrap().unwrap().unchecked_into()
}

pub fn canvas_of(picture: &Picture) -> HtmlCanvasElement {
    let canvas = gl::canvas(picture.width(), picture.height());
    // The image data is a view of these bytes, not a copy.
    let bytes = picture.to_straight_rgba();
    let data = ImageData::new_with_u8_clamped_array(Clamped(&bytes), picture.width()).unwrap();
    context_2d(&canvas).put_image_data(&data, 0.0, 0.0).unwrap();
    canvas
}
