//! Showing the floating joysticks.

use glowkiln_draw::Context;
use glowkiln_input::{Device, Input, Joystick, StickArea};
use glowkiln_paint::{Color, Rect, vec2};

use crate::Theme;

/// The knob's radius as a share of the base's.
const KNOB: f32 = 0.46;
/// The hint stands this many of its radii from the bottom and the side.
const HINT_INSET: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Joysticks {
    pub wanted: bool,
    held: [Option<Joystick>; 2],
    hint: Option<Joystick>,
    has_been_used: bool,
}

impl Joysticks {
    pub fn update(&mut self, input: &Input, safe: Rect) {
        let area = input.stick_options.area;
        // With no stick on the screen, a touch is not an aim either unless the game says so.
        self.held = [input.joystick(), input.aim_joystick().filter(|_| area != StickArea::Nowhere)];
        self.has_been_used |= self.wanted && self.held[0].is_some();
        let radius = input.stick_options.radius / input.css_per_unit();
        let inset = radius * HINT_INSET;
        let low = safe.bottom() - inset;
        let center = match area {
            StickArea::RightHalf => vec2(safe.right() - inset, low),
            // Above any touch buttons in the corners.
            StickArea::Anywhere if safe.width < safe.height => vec2(safe.center().x, low - radius),
            _ => vec2(safe.x + inset, low),
        };
        let is_needed = !self.has_been_used && input.device() == Device::Touch && area != StickArea::Nowhere;
        self.hint = is_needed.then_some(Joystick { center, thumb: center, radius });
    }

    pub fn draw(&self, ctx: &mut Context, theme: &Theme) {
        for joystick in self.held.iter().chain([&self.hint]).flatten().filter(|_| self.wanted) {
            if theme.flat {
                let [center, thumb] = [joystick.center, joystick.thumb].map(|point| point.round());
                let knob = (joystick.radius * KNOB).round();
                ctx.set_line_width(1.0);
                ctx.set_stroke_style(theme.colors.edge);
                ctx.stroke_circle(center, joystick.radius.round() - 0.5);
                for (radius, color) in [(knob, theme.colors.text), (knob - 1.0, theme.colors.raised)] {
                    ctx.set_fill_style(color);
                    ctx.fill_circle(thumb, radius);
                }
            } else {
                draw_joystick(ctx, *joystick, theme.colors.text);
            }
        }
    }
}

/// Draws a see-through joystick from [`Input::joystick`], for a game with no [`Ui`](crate::Ui).
pub fn draw_joystick(ctx: &mut Context, joystick: Joystick, color: Color) {
    let Joystick { center, thumb, radius } = joystick;
    ctx.saving(|ctx| {
        ctx.set_line_width(radius / 32.0);
        for (at, radius, fill, rim) in [(center, radius, 0.07, 0.3), (thumb, radius * KNOB, 0.28, 0.6)] {
            ctx.set_fill_style(color.with_alpha(fill));
            ctx.fill_circle(at, radius);
            ctx.set_stroke_style(color.with_alpha(rim));
            ctx.stroke_circle(at, radius);
        }
    });
}
