//! The pictures that every screen shares. Most are rows of letters in `art.txt`.

use glowkiln::prelude::*;
use glowkiln::ui::Skin;

use crate::inks;

/// Each entry is a line with `# `, a name and the milliseconds for a frame, and then its frames side by side.
const SHEET: &str = include_str!("art.txt");
const LOGO: &str = "assets/art/logo.png";
const CONTROLS: &str = "assets/painted/controls.png";

pub struct Art {
    pub palette: Palette,
    pub theme: Theme,
    pub panel: NineSlice,
    pub logo: Sprite,
    /// The pad, its knob, and the button up and down.
    pub controls: [Sprite; 4],
    pub idle: Animation,
    pub run: Animation,
    pub rise: Animation,
    pub fall: Animation,
    pub dig: Animation,
    pub cheer: Animation,
    pub lantern: Animation,
    pub shade: Animation,
    pub shade_rearing: Animation,
    pub firefly: Animation,
    pub star: Animation,
    pub bud: Animation,
    pub flower: Animation,
    pub logs: Animation,
    pub beacon: Animation,
    pub boat: Animation,
    pub gull: Animation,
    pub tally: Animation,
    pub tally_lit: Animation,
    pub onward: Animation,
    pub pause: Animation,
    pub jump: Animation,
    pub flare: Animation,
}

impl Art {
    pub fn require(boot: &mut Boot) {
        [LOGO, CONTROLS].into_iter().for_each(|url| _ = boot.prefetch(url).required());
    }

    pub fn bake(boot: &mut Boot) -> Result<Self> {
        let palette = inks::palette()?;
        let mut load =
            |url| -> Result<_> { Ok(boot.atlas.add(url, in_inks(&boot.picture(url)?, &palette))?) };
        let (logo, controls) = (load(LOGO)?, load(CONTROLS)?);
        let controls = boot.atlas.grid(controls, 45, 45)?;
        let colors = ThemeColors::inks([inks::BLACK, inks::NAVY, inks::SLATE, inks::CREAM], inks::GOLD);
        let theme = Theme::pixel(&mut boot.atlas, ThemeColors { muted: inks::MIST, ..colors });
        let sheet = animations(&mut boot.atlas, &palette)?;
        let find = |name| sheet.iter().find(|entry| entry.0 == name).expect("a name in art.txt").1.clone();
        let [panel, button, primary] =
            ["panel", "button", "primary"].map(|name| NineSlice::new(find(name).at(0.0), 4.0));
        let skin =
            Skin { panel: Some(panel), button: Some(button), primary: Some(primary), ..Skin::default() };
        Ok(Self {
            theme: Theme { skin, ..theme },
            panel,
            logo,
            controls: std::array::from_fn(|index| controls[index]),
            idle: find("idle"),
            run: find("run").event(0, "step").event(3, "step"),
            rise: find("rise"),
            fall: find("fall"),
            dig: find("dig"),
            cheer: find("cheer"),
            lantern: find("lantern"),
            shade: find("shade"),
            shade_rearing: find("shade-rearing"),
            firefly: find("firefly"),
            star: find("star"),
            bud: find("bud"),
            flower: find("flower"),
            logs: find("logs"),
            beacon: find("beacon"),
            boat: find("boat"),
            gull: find("gull"),
            tally: find("tally"),
            tally_lit: find("tally-lit"),
            onward: find("onward"),
            pause: find("pause"),
            jump: find("jump"),
            flare: find("flare"),
            palette,
        })
    }
}

/// A browser may shift a PNG's colours a little as it decodes it.
pub fn in_inks(png: &Picture, palette: &Palette) -> Picture {
    png.indexed(palette).to_picture()
}

/// Every frame has its pivot at the middle of its bottom edge.
fn animations(atlas: &mut Atlas, palette: &Palette) -> Result<Vec<(&'static str, Animation)>> {
    let mut animations = Vec::new();
    for entry in SHEET.split('#').skip(1) {
        let malformed = || Error::new(format!("art.txt is malformed at #{entry}"));
        let (heading, rows) = entry.trim_ascii().split_once('\n').ok_or_else(malformed)?;
        let (name, milliseconds) = heading.trim_ascii().split_once(' ').ok_or_else(malformed)?;
        let mut sprites = Vec::new();
        while let Some(frame) =
            rows.lines().map(|row| row.split(' ').nth(sprites.len())).collect::<Option<Vec<_>>>()
        {
            let picture = IndexedPicture::from_rows(palette, inks::LETTERS, &frame)?;
            let pivot = uvec2(picture.size().x / 2, picture.size().y).as_vec2();
            sprites.push(atlas.add(&format!("{name} {}", sprites.len()), picture.with_pivot(pivot))?);
        }
        let seconds = f32::from(milliseconds.parse::<u16>()?) / 1000.0;
        animations.push((name, Animation::new(&sprites, seconds).ok_or_else(malformed)?));
    }
    Ok(animations)
}
