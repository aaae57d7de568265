//! Palettes as GIMP, Lospec and Paint Shop Pro save them.

use glowkiln_paint::{Color, Palette, Picture};

use super::{FileError, FileProblem};

/// Reads a `.gpl`, `.hex` or JASC `.pal` file, or the colours of a PNG in the order that they first appear.
/// The contents decide which it is; `name` is for errors.
pub fn read_palette(name: &str, bytes: &[u8]) -> Result<Palette, FileError> {
    let colors = match bytes {
        [0x89, b'P', b'N', b'G', ..] => strip(bytes),
        [b'R', b'I', b'F', b'F', ..] => {
            Err(FileProblem::Unsupported("RIFF palettes: save it as JASC .pal".into()))
        }
        _ if bytes.contains(&0) => Err(FileProblem::damaged("this is neither UTF-8 text nor a PNG")),
        // Colours' names may be in any encoding, and are not read.
        _ => listed(String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}')),
    };
    colors.and_then(|colors| Ok(Palette::new(&colors)?)).map_err(|problem| problem.in_file(name))
}

fn strip(png: &[u8]) -> Result<Vec<Color>, FileProblem> {
    let mut colors = Vec::new();
    for run in Picture::from_png(png)?.pixels().chunk_by(|a, b| a == b).filter(|run| run[0].a > 0) {
        let color = Color { a: 255, ..run[0].color() };
        if !colors.contains(&color) {
            colors.push(color);
        }
        if colors.len() > Palette::MAX_INKS {
            break;
        }
    }
    Ok(colors)
}

fn listed(text: &str) -> Result<Vec<Color>, FileProblem> {
    let lines = (1..)
        .zip(text.split('\n'))
        .flat_map(|(number, line)| line.split('\r').map(move |line| (number, line.trim())));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    let mut starts = |header: &str| lines.next_if(|(_, line)| line.eq_ignore_ascii_case(header)).is_some();
    let (gimp, jasc) = (starts("GIMP Palette"), starts("JASC-PAL"));
    let stated = if jasc { lines.nth(1).and_then(|(_, count)| count.parse::<usize>().ok()) } else { None };
    let is_setting = |line: &str| line.starts_with(char::is_alphabetic) && line.contains(':');
    let lines = lines.filter(|(_, line)| !(gimp && (line.starts_with('#') || is_setting(line))));
    let (read, expected): (fn(&str) -> Option<Color>, _) = if gimp || jasc {
        (decimal, "three numbers from 0 to 255")
    } else {
        (hexadecimal, "a colour such as ff8800")
    };
    let colors = lines.take(Palette::MAX_INKS + 1).map(|(number, line): (usize, _)| {
        let start: String = line.chars().take(40).collect();
        read(line).ok_or_else(|| {
            FileProblem::Damaged(format!("line {number}: expected {expected}, not \"{start}\""))
        })
    });
    let colors = colors.collect::<Result<Vec<_>, _>>()?;
    if jasc && stated != Some(colors.len()) && colors.len() <= Palette::MAX_INKS {
        return Err(FileProblem::Damaged(format!(
            "it lists {} colours, which is not what its third line says",
            colors.len()
        )));
    }
    Ok(colors)
}

fn decimal(line: &str) -> Option<Color> {
    let mut numbers = line.split_whitespace().map(|word| word.parse().ok());
    Some(Color::rgb(numbers.next()??, numbers.next()??, numbers.next()??))
}

fn hexadecimal(line: &str) -> Option<Color> {
    let digits = line.strip_prefix('#').unwrap_or(line);
    let whole = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| whole).map(Color::hex)
}
