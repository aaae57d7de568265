//! `glowkiln inspect`: reads an artist's file as a game would, and shows the result.

mod report;

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use glowkiln_draw::{Atlas, AtlasLimits, Context};
use glowkiln_paint::{Picture, Rect, Vec2};
use glowkiln_world::{Files, Folder, Sheet, SheetGrid, TileMap, read_palette};

/// The side of an ink in a palette's picture, in pixels.
const SWATCH: u32 = 16;

#[derive(clap::Args)]
pub struct Options {
    /// An .aseprite, .ase, .json, .tmx, .tmj, .gpl, .hex, .pal or .png file
    file: String,
    /// Write each frame, or the drawn map, into this folder as 0.png, 1.png and so on
    #[arg(short, long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Cut a PNG into cells of this size
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = cell_size)]
    grid: Option<SheetGrid>,
    /// The pixels before the grid's first row and column
    #[arg(long, default_value_t = 0, requires = "grid")]
    margin: u32,
    /// The pixels between the grid's cells
    #[arg(long, default_value_t = 0, requires = "grid")]
    spacing: u32,
}

fn cell_size(text: &str) -> Result<SheetGrid> {
    let (width, height) = text.split_once(['x', 'X', '×']).context("expected a size such as 16x24")?;
    Ok(SheetGrid::new(width.parse()?, height.parse()?))
}

/// What a file was read as.
enum Read {
    Sheet(Sheet),
    Map(Box<TileMap>),
    Picture(Picture),
}

pub fn run(options: Options) -> Result<()> {
    let (path, files) = (options.file.as_str(), Folder::default());
    // Each picture that is written takes room beside what a game would hold.
    let mut atlas = Atlas::new(AtlasLimits { page_size: 4096, max_bytes: 1 << 30 });
    let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default();
    let (report, read) = match (ending.as_str(), options.grid) {
        (_, Some(grid)) => {
            let whole = atlas.add(path, files.picture(path)?)?;
            let sheet =
                Sheet::from_grid(&mut atlas, whole, grid.margin(options.margin).spacing(options.spacing))?;
            (report::sheet(&sheet), Read::Sheet(sheet))
        }
        ("ase" | "aseprite" | "json", _) => {
            let sheet = Sheet::read(path, &files, &mut atlas)?;
            (report::sheet(&sheet), Read::Sheet(sheet))
        }
        ("tmx" | "tmj", _) => {
            let map = TileMap::read(path, &files, &mut atlas)?;
            (report::map(&map), Read::Map(map.into()))
        }
        ("gpl" | "hex" | "pal", _) => {
            let palette = read_palette(path, &files.bytes(path)?)?;
            let ink = |x, _| palette.color((x / SWATCH) as u8).premultiplied();
            (
                report::inks(&palette),
                Read::Picture(Picture::from_fn(palette.len() as u32 * SWATCH, SWATCH, ink)?),
            )
        }
        ("png", _) => {
            let picture = files.picture(path)?;
            let inks = read_palette(path, &files.bytes(path)?).map(|palette| report::inks(&palette));
            (
                format!("picture: {}x{}\n{}", picture.width(), picture.height(), inks.unwrap_or_default()),
                Read::Picture(picture),
            )
        }
        _ => bail!(
            "{path}: glowkiln reads .aseprite, .ase, .json, .tmx, .tmj, .gpl, .hex, .pal and .png files"
        ),
    };
    crate::print(&report)?;
    let Some(out) = options.out else { return Ok(()) };
    fs_err::create_dir_all(&out)?;
    let source = fs_err::canonicalize(path)?;
    write(read, Context::new(atlas), |index, picture| {
        let file = out.join(format!("{index}.png"));
        if file.canonicalize().is_ok_and(|file| file == source) {
            bail!("{path} would be overwritten: choose another folder for --out");
        }
        Ok(fs_err::write(file, picture.to_png())?)
    })
    .with_context(|| path.to_owned())
}

fn write(read: Read, mut ctx: Context, save: impl Fn(usize, &Picture) -> Result<()>) -> Result<()> {
    match read {
        Read::Picture(picture) => save(0, &picture),
        Read::Sheet(sheet) => sheet.frames.iter().enumerate().try_for_each(|(index, frame)| {
            let density = ctx.atlas().region(frame.sprite)?.density;
            save(
                index,
                &drawn(&mut ctx, frame.size, |ctx| _ = ctx.sprite(frame.sprite, frame.pivot).scale(density))?,
            )
        }),
        Read::Map(mut map) => {
            map.layers.iter_mut().for_each(|layer| layer.parallax = Vec2::ONE);
            let bounds = Some(map.bounds()).filter(|bounds| !bounds.is_empty());
            let bounds = bounds.unwrap_or(Rect::at(Vec2::ZERO, map.grid.tile_size));
            let scale = (Picture::MAX_SIDE as f32 / bounds.size().max_element()).min(1.0);
            if scale < 1.0 {
                eprintln!("The map is drawn at {:.0}% of its size, to fit in a picture.", scale * 100.0);
            }
            let picture = drawn(&mut ctx, (bounds.size() * scale).round().max(Vec2::ONE), |ctx| {
                ctx.scale(scale, scale);
                ctx.translate(-bounds.x, -bounds.y);
                map.draw(ctx);
            });
            save(0, &picture?)
        }
    }
}

/// What `draw` draws on a clear picture of `size`, with the software renderer.
fn drawn(ctx: &mut Context, size: Vec2, draw: impl FnOnce(&mut Context)) -> Result<Picture> {
    let canvas = ctx.atlas_mut().add("the picture to write", Picture::new(size.x as u32, size.y as u32))?;
    glowkiln_soft::paint_layer(ctx, canvas, |ctx| {
        ctx.set_image_smoothing(false);
        draw(ctx);
    })?;
    let picture = ctx.atlas().region(canvas)?.picture.cloned();
    ctx.atlas_mut().free(canvas);
    ctx.take_error().map_or(Ok(()), Err)?;
    picture.context("nothing was drawn")
}
