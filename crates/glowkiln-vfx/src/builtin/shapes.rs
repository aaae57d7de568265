//! Solid figures, each a signed distance with the same choice of fill, stroke and glow.

use glowkiln_paint::{Vec2, vec2};

use crate::{Area, Canvas, Inputs, Lanes, Param, Points, Shade, heading};

const RADIUS: Param = Param::number("radius", 0.6, 0.0, 1.5, "How far it reaches from its centre.");
const ROUNDING: Param = Param::number("rounding", 0.1, 0.0, 1.0, "How round its corners are.");
pub(super) const TONE: Param = Param::number("tone", 0.6, 0.0, 1.0, "Its place in the palette at its edge.");
pub(super) const CORE: Param =
    Param::number("core", 0.4, -1.0, 1.0, "What is added to the tone deep inside.");
const STROKE: Param = Param::number("stroke", 0.0, 0.0, 0.5, "Above 0, only an outline this wide is drawn.");
pub(super) const SOFTNESS: Param = Param::number("softness", 0.0, 0.0, 1.0, "How blurred its edge is.");
pub(super) const HALO: Param = Param::number("glow", 0.0, 0.0, 1.0, "How far light spreads from its edge.");

templates! {
    /// A disc.
    CIRCLE = "circle", Shape, Still, circle, [RADIUS, TONE, CORE, STROKE, SOFTNESS, HALO];
    /// A rectangle.
    BOX = "box", Shape, Still, rectangle, [
        Param::number("width", 1.2, 0.0, 3.0, "Its width; the tile's is 2."),
        Param::number("height", 0.8, 0.0, 3.0, "Its height."),
        ROUNDING, TONE, CORE, STROKE, SOFTNESS, HALO,
    ];
    /// A regular polygon with a corner at the top.
    POLYGON = "polygon", Shape, Still, polygon, [
        Param::whole("sides", 6, 3, 16, "How many sides it has."),
        RADIUS, ROUNDING, TONE, CORE, STROKE, SOFTNESS, HALO,
    ];
    /// A star with a point at the top.
    STAR = "star", Shape, Still, star, [
        Param::whole("points", 5, 2, 24, "How many points it has."),
        Param::number("inner", 0.45, 0.05, 1.0, "How far out its notches are, as a part of the radius."),
        RADIUS, ROUNDING, TONE, CORE, STROKE, SOFTNESS, HALO,
    ];
    /// A heart.
    HEART = "heart", Shape, Still, heart, [RADIUS, TONE, CORE, STROKE, SOFTNESS, HALO];
    /// A plus sign.
    CROSS = "cross", Shape, Still, cross, [
        Param::number("thickness", 0.35, 0.02, 1.0, "How thick its arms are, as a part of their span."),
        RADIUS, ROUNDING, TONE, CORE, STROKE, SOFTNESS, HALO,
    ];
    /// A crescent that bulges to the right.
    CRESCENT = "crescent", Shape, Still, crescent, [
        Param::number("thickness", 0.45, 0.02, 1.5, "How thick its middle is, as a part of the radius."),
        RADIUS, TONE, CORE, STROKE, SOFTNESS, HALO,
    ];
    /// A shiny ball, lit from the top left.
    SPHERE = "sphere", Shape, Still, sphere, [
        RADIUS,
        Param::number("shine", 0.7, 0.0, 1.0, "How strong its highlight is."),
        Param::number("clarity", 0.0, 0.0, 1.0, "How see-through its middle is, like a bubble's."),
    ];
}

/// How a distance becomes paint.
#[derive(Clone, Copy)]
pub(super) struct Style {
    tone: f32,
    core: f32,
    blur: f32,
    glow: f32,
    per_depth: f32,
}

impl Style {
    /// The style of something whose deepest point is `depth` inside it.
    pub fn new(inputs: &Inputs, canvas: &Canvas, depth: f32) -> Self {
        let [tone, core, softness, glow] = inputs.all(["tone", "core", "softness", "glow"]);
        Self { tone, core, blur: softness + canvas.pixel(), glow, per_depth: 1.0 / depth.max(1e-3) }
    }

    /// How far outside the edge paint lands.
    pub fn margin(&self) -> f32 {
        self.glow.max(self.blur / 2.0)
    }

    #[inline(always)]
    pub fn shade(&self, distance: Lanes) -> Shade {
        let body = distance.inside(self.blur);
        let halo = distance.falloff(self.glow) * (self.glow * 40.0).min(0.7);
        let depth = (distance * -self.per_depth).saturate();
        let cover = body.max(halo);
        let dimming = if self.glow > 0.0 { cover * 0.6 + 0.4 } else { Lanes::ONE };
        Shade::new(dimming * self.tone + depth * (2.0 - depth) * self.core, cover)
    }
}

/// Paints the figure that `distance` describes, which fits within `reach` of the origin and is `depth` deep.
#[inline(always)]
fn figure(inputs: &Inputs, canvas: &mut Canvas, reach: f32, depth: f32, distance: impl Fn(Points) -> Lanes) {
    if depth <= 0.0 {
        return;
    }
    let half = inputs.get("stroke") / 2.0;
    let style = Style::new(inputs, canvas, if half > 0.0 { half } else { depth });
    canvas.paint(Area::disc(reach + half + style.margin()), |at| {
        let distance = distance(at);
        style.shade(if half > 0.0 { distance.abs() - half } else { distance })
    });
}

fn circle(inputs: &Inputs, canvas: &mut Canvas) {
    let radius = inputs.get("radius");
    figure(inputs, canvas, radius, radius, |at| at.length() - radius);
}

fn rectangle(inputs: &Inputs, canvas: &mut Canvas) {
    let half = vec2(inputs.get("width"), inputs.get("height")) / 2.0;
    let round = inputs.get("rounding") * half.min_element();
    figure(inputs, canvas, half.length(), half.min_element(), |at| at.distance_to_box(half - round) - round);
}

fn polygon(inputs: &Inputs, canvas: &mut Canvas) {
    let sides = inputs.get("sides");
    pointed(inputs, canvas, sides, heading(0.5 / sides).x);
}

fn star(inputs: &Inputs, canvas: &mut Canvas) {
    pointed(inputs, canvas, inputs.get("points"), inputs.get("inner"));
}

fn pointed(inputs: &Inputs, canvas: &mut Canvas, points: f32, inner: f32) {
    let radius = inputs.get("radius");
    let round = inputs.get("rounding") * radius * inner * 0.9;
    let (tip, notch) = (Vec2::X * (radius - round), heading(0.5 / points) * (radius - round) * inner);
    figure(inputs, canvas, radius, radius * inner, |at| {
        let at = Points::new(-at.y, at.x).folded(points);
        let distance = at.distance_to_segment(tip, notch);
        (at - tip).dot((tip - notch).perp()).if_below(0.0, -distance, distance) - round
    });
}

fn heart(inputs: &Inputs, canvas: &mut Canvas) {
    let radius = inputs.get("radius");
    // A square on its corner, with a half disc on each upper side.
    let half = radius * 0.56;
    figure(inputs, canvas, radius * 1.1, half * 1.1, |at| {
        let at = Points::new(at.x.abs(), at.y - radius * 0.12).along(heading(-0.125));
        let lobe = (at - vec2(half, 0.0)).length() - half;
        let round = half * 0.15;
        let side = (at - vec2(half, 0.0)).distance_to_box(vec2(2.0 * half, half) - round) - round;
        at.x.if_below(half, side, lobe)
    });
}

fn cross(inputs: &Inputs, canvas: &mut Canvas) {
    let radius = inputs.get("radius");
    let arm = vec2(radius, radius * inputs.get("thickness"));
    let round = inputs.get("rounding") * arm.y;
    figure(inputs, canvas, arm.length(), arm.y, |at| {
        let (x, y) = (at.x.abs(), at.y.abs());
        Points::new(x.max(y), x.min(y)).distance_to_box(arm - round) - round
    });
}

fn crescent(inputs: &Inputs, canvas: &mut Canvas) {
    let radius = inputs.get("radius");
    let shift = inputs.get("thickness") * radius;
    let horn = vec2(-shift / 2.0, (radius * radius - shift * shift / 4.0).sqrt());
    let bite = vec2(-shift, 0.0);
    figure(inputs, canvas, radius, shift / 2.0, |at| {
        let at = Points::new(at.x, at.y.abs());
        let sides = (at.length() - radius).max(radius - (at - bite).length());
        let past_horn = at.dot(horn.perp()).min((at - bite).dot((horn - bite).perp()));
        past_horn.if_below(0.0, sides, (at - horn).length())
    });
}

fn sphere(inputs: &Inputs, canvas: &mut Canvas) {
    let [radius, shine, clarity] = inputs.all(["radius", "shine", "clarity"]);
    let (pixel, per_radius) = (canvas.pixel(), 1.0 / radius.max(1e-3));
    canvas.paint(Area::disc(radius + pixel), |at| {
        let normal = at * per_radius;
        let facing = (1.0 - normal.length_squared()).sqrt();
        let lit = normal.dot(vec2(-0.45, -0.55)) + facing * 0.7;
        let glint = lit.smoothstep(0.93, 0.985) * shine;
        let rim = (1.0 - facing).squared();
        let bounce = rim * normal.dot(vec2(0.5, 0.6)).max(0.0) * 0.7;
        let tone = 0.2 + lit.max(-0.2) * 0.45 + bounce + rim * (clarity * 0.4) + glint * 0.7;
        let solid = (1.0 - clarity * 0.92 * (1.0 - rim * 1.5).max(0.0) + glint).min(1.0);
        Shade::new(tone, (at.length() - radius).inside(pixel) * solid * (radius / pixel).min(1.0))
    });
}
