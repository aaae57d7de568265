//! Reading the designs in the text files beside this one.
//!
//! A design lies in a square from -50 to 50 with its nose up. Its lines are painted in order:
//!
//! | Line | Meaning |
//! |---|---|
//! | `= NAME HULL ACCENT` | starts a design, with two colours in hex |
//! | `mirror N`, `turn N` | repeats what follows N times around the middle, with or without mirror images |
//! | `plate TONE POINTS`, `shell TONE POINTS` | faceted or rounded armour |
//! | `limb TONE WIDTH POINTS`, `disc TONE POINT RADIUS`, `ring TONE POINT RADIUS WIDTH` | rounded metal |
//! | `neon POINTS`, `core POINT RADIUS` | lights in the accent colour |
//!
//! A design starts as `mirror 1`. Armour that starts and ends on the middle line joins its mirror image.

use std::f32::consts::TAU;

use anyhow::{Context, Result, bail};
use glowkiln::prelude::{Color, Vec2, vec2};

pub struct Design {
    pub name: String,
    pub hull: Color,
    pub accent: Color,
    pub parts: Vec<Part>,
}

pub enum Part {
    Metal(Tone, Solid),
    Neon(Vec<Vec2>),
    Core(Vec2, f32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Dark,
    Mid,
    Light,
    Paint,
    Glass,
}

pub enum Solid {
    Plate(Vec<Vec2>),
    Shell(Vec<Vec2>),
    /// Everything within a radius of a line.
    Tube(Vec<Vec2>, f32),
}

#[derive(Clone, Copy)]
struct Symmetry {
    turns: u8,
    mirrored: bool,
}

pub fn read(text: &str) -> Result<Vec<Design>> {
    let mut designs: Vec<Design> = Vec::new();
    let mut symmetry = Symmetry { turns: 1, mirrored: true };
    for line in text.lines() {
        let color = |hex| u32::from_str_radix(hex, 16).map(Color::hex);
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            ["=", name, hull, accent] => {
                designs.push(Design {
                    name: name.into(),
                    hull: color(hull)?,
                    accent: color(accent)?,
                    parts: Vec::new(),
                });
                symmetry = Symmetry { turns: 1, mirrored: true };
            }
            [kind @ ("mirror" | "turn"), turns] => {
                symmetry = Symmetry { turns: turns.parse()?, mirrored: kind == "mirror" }
            }
            ref words => {
                let parts = parts(words, symmetry).with_context(|| format!("in `{line}`"))?;
                designs.last_mut().context("a part before any design")?.parts.extend(parts);
            }
        }
    }
    Ok(designs)
}

fn parts(words: &[&str], symmetry: Symmetry) -> Result<Vec<Part>> {
    let repeat = |words: &[&str], part: &dyn Fn(Vec<Vec2>) -> Part| {
        Ok(symmetry.copies(&points(words)?).into_iter().map(part).collect())
    };
    match *words {
        [kind @ ("plate" | "shell"), name, ref corners @ ..] => {
            let (tone, mut corners) = (tone(name)?, points(corners)?);
            let mut symmetry = symmetry;
            if symmetry.mirrored
                && matches!(corners[..], [first, .., last] if first.x == 0.0 && last.x == 0.0)
            {
                corners.extend(mirror_image(&corners[1..corners.len() - 1]).into_iter().rev());
                symmetry.mirrored = false;
            }
            let solid = |corners: Vec<Vec2>| {
                if kind == "plate" { Solid::Plate(corners) } else { Solid::Shell(rounded(&corners)) }
            };
            Ok(symmetry
                .copies(&corners)
                .into_iter()
                .map(|corners| Part::Metal(tone, solid(corners)))
                .collect())
        }
        ["limb", name, width, ref line @ ..] => {
            let (tone, width) = (tone(name)?, width.parse::<f32>()?);
            repeat(line, &|line| Part::Metal(tone, Solid::Tube(line, width / 2.0)))
        }
        ["disc", name, center, radius] => {
            let (tone, radius) = (tone(name)?, radius.parse()?);
            repeat(&[center], &|center| Part::Metal(tone, Solid::Tube(vec![center[0]; 2], radius)))
        }
        ["ring", name, center, radius, width] => {
            let (tone, radius, width) = (tone(name)?, radius.parse::<f32>()?, width.parse::<f32>()?);
            let circle = |center| {
                (0..=64).map(|step| center + Vec2::from_angle(step as f32 / 64.0 * TAU) * radius).collect()
            };
            repeat(&[center], &|center| Part::Metal(tone, Solid::Tube(circle(center[0]), width / 2.0)))
        }
        ["neon", ref line @ ..] => repeat(line, &Part::Neon),
        ["core", center, radius] => {
            let radius = radius.parse()?;
            repeat(&[center], &|center| Part::Core(center[0], radius))
        }
        _ => bail!("not a part"),
    }
}

fn tone(name: &str) -> Result<Tone> {
    Ok(match name {
        "dark" => Tone::Dark,
        "mid" => Tone::Mid,
        "light" => Tone::Light,
        "paint" => Tone::Paint,
        "glass" => Tone::Glass,
        _ => bail!("no tone is called `{name}`"),
    })
}

fn points(words: &[&str]) -> Result<Vec<Vec2>> {
    let point = |word: &&str| {
        let (x, y) = word.split_once(',').context("a point is `x,y`")?;
        Ok(vec2(x.parse()?, y.parse()?))
    };
    words.iter().map(point).collect()
}

fn mirror_image(points: &[Vec2]) -> Vec<Vec2> {
    points.iter().map(|point| vec2(-point.x, point.y)).collect()
}

/// Cuts every corner off, three times over. A corner that is given twice stays nearly sharp.
fn rounded(corners: &[Vec2]) -> Vec<Vec2> {
    (0..3).fold(corners.to_vec(), |corners, _| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        sides.flat_map(|(from, &to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)]).collect()
    })
}

impl Symmetry {
    /// Each distinct copy of `points`.
    fn copies(self, points: &[Vec2]) -> Vec<Vec<Vec2>> {
        let mut copies: Vec<Vec<Vec2>> = Vec::new();
        for turn in 0..self.turns {
            let turn = Vec2::from_angle(f32::from(turn) / f32::from(self.turns) * TAU);
            for side in
                [Some(points.to_vec()), self.mirrored.then(|| mirror_image(points))].into_iter().flatten()
            {
                let copy = side.into_iter().map(|point| turn.rotate(point)).collect();
                if !copies.contains(&copy) {
                    copies.push(copy);
                }
            }
        }
        copies
    }
}
