//! How a UI looks: where it is drawn, and its font, colours, sizes and skin.

use glowkiln_draw::{Atlas, Font, NineSlice, Screen};
use glowkiln_paint::{Color, Rect, Typeface};

/// Where a UI is drawn, which decides its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Over everything at the screen's resolution, black bars included. Sizes are CSS pixels, so a button
    /// fits a thumb however the game is scaled.
    Overlay,
    /// On the game's own grid. Sizes are game units.
    Grid,
}

/// How a UI looks. Start from [`Theme::smooth`] or [`Theme::pixel`] and change any field.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Where it is drawn.
    pub plane: Plane,
    /// Multiplies every size.
    pub zoom: f32,
    /// Whether it keeps to whole units and to exactly its colours, with no shading or fading.
    pub flat: bool,
    /// How much a dialog darkens what is behind it, from 0 to 1. A flat theme rules lines instead.
    pub dimming: f32,
    /// The font of all its text.
    pub font: Font,
    /// Its colours.
    pub colors: ThemeColors,
    /// Its sizes.
    pub sizes: ThemeSizes,
    /// Pictures to draw in place of its plain boxes.
    pub skin: Skin,
}

/// A theme's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeColors {
    /// Panels and dialogs.
    pub panel: Color,
    /// Buttons.
    pub raised: Color,
    /// Outlines.
    pub edge: Color,
    /// Shadows, empty tracks, what lies behind a dialog, and text on the accent.
    pub shade: Color,
    /// Text.
    pub text: Color,
    /// Notes, details and what is disabled.
    pub muted: Color,
    /// The primary button, and whatever is on or full.
    pub accent: Color,
}

impl ThemeColors {
    /// Deep blue with a cyan accent.
    pub const NIGHT: Self = Self {
        panel: Color::hex(0x171a33),
        raised: Color::hex(0x2b3159),
        edge: Color::hex(0x474f87),
        shade: Color::hex(0x080914),
        text: Color::hex(0xf3f4ff),
        muted: Color::hex(0xa3aad6),
        accent: Color::hex(0x4de1f2),
    };

    /// Colours from five inks of a palette: four from darkest to lightest, and an accent.
    pub const fn inks([darkest, dark, middle, light]: [Color; 4], accent: Color) -> Self {
        Self {
            panel: darkest,
            raised: dark,
            edge: middle,
            shade: darkest,
            text: light,
            muted: middle,
            accent,
        }
    }
}

/// A theme's sizes, in the units of its [`Plane`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThemeSizes {
    /// The font size of titles.
    pub title: f32,
    /// The font size of labels and buttons.
    pub text: f32,
    /// The font size of notes and details.
    pub small: f32,
    /// The least height of a button, toggle or slider.
    pub row: f32,
    /// The side of a button's icon.
    pub icon: f32,
    /// The height of a bar or a slider's track.
    pub bar: f32,
    /// The diameter of a touch button.
    pub touch_button: f32,
    /// Between neighbours.
    pub gap: f32,
    /// Inside a panel's edge.
    pub padding: f32,
    /// Between the safe area's edge and what is anchored to it.
    pub margin: f32,
    /// The radius of a button's corners.
    pub corner: f32,
    /// The width of outlines.
    pub line: f32,
    /// The width of a menu, panel or dialog that is given none.
    pub panel_width: f32,
}

/// Nine-slice pictures for a theme's boxes. Any that is missing is drawn from the theme's colours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Skin {
    /// Panels and dialogs.
    pub panel: Option<NineSlice>,
    /// Buttons, toggles and sliders.
    pub button: Option<NineSlice>,
    /// The primary button.
    pub primary: Option<NineSlice>,
    /// A button while it is held.
    pub pressed: Option<NineSlice>,
    /// A button that is disabled.
    pub disabled: Option<NineSlice>,
}

impl Theme {
    /// Rounded and shaded, on the overlay, in the built-in sans font.
    pub fn smooth(atlas: &mut Atlas) -> Self {
        Self::smooth_in(atlas.add_font(Typeface::sans()))
    }

    /// The smooth theme in a font that the game already has.
    pub fn smooth_in(font: Font) -> Self {
        let sizes = ThemeSizes {
            title: 26.0,
            text: 17.0,
            small: 13.0,
            row: 50.0,
            icon: 36.0,
            bar: 10.0,
            touch_button: 76.0,
            gap: 10.0,
            padding: 18.0,
            margin: 12.0,
            corner: 12.0,
            line: 1.0,
            panel_width: 340.0,
        };
        let (colors, skin) = (ThemeColors::NIGHT, Skin::default());
        Self { plane: Plane::Overlay, zoom: 1.0, flat: false, dimming: 0.7, font, colors, sizes, skin }
    }

    /// Pixel art on the game's grid, in the built-in pixel font and in no colours but these.
    pub fn pixel(atlas: &mut Atlas, colors: ThemeColors) -> Self {
        let sizes = ThemeSizes {
            title: 16.0,
            text: 8.0,
            small: 8.0,
            row: 19.0,
            icon: 16.0,
            bar: 5.0,
            touch_button: 33.0,
            gap: 3.0,
            padding: 7.0,
            margin: 4.0,
            corner: 1.0,
            line: 1.0,
            panel_width: 150.0,
        };
        let font = atlas.add_font(Typeface::pixel());
        Self {
            plane: Plane::Grid,
            zoom: 1.0,
            flat: true,
            dimming: 0.0,
            font,
            colors,
            sizes,
            skin: Skin::default(),
        }
    }

    /// The same theme with another accent.
    pub fn accent(mut self, accent: Color) -> Self {
        self.colors.accent = accent;
        self
    }

    /// Game units in one of the theme's.
    pub(crate) fn scale(&self, screen: &Screen) -> f32 {
        let zoom = if self.zoom > 0.0 { self.zoom } else { 1.0 };
        if self.plane == Plane::Overlay { zoom / screen.css_per_unit() } else { zoom }
    }

    /// All that the plane covers, and its safe part, in game units.
    pub(crate) fn areas(&self, screen: &Screen) -> [Rect; 2] {
        match self.plane {
            Plane::Overlay => [screen.overlay_bounds(), screen.overlay_safe_area()],
            Plane::Grid => [screen.bounds(), screen.safe_area()],
        }
    }
}
