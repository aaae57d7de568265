//! Writes Aseprite files chunk by chunk. The fuzzer uses it too.

pub fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn sized(body: &[Vec<u8>]) -> Vec<u8> {
    let body = body.concat();
    [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat()
}

pub fn zipped(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    std::io::Read::read_to_end(
        &mut flate2::read::ZlibEncoder::new(bytes, flate2::Compression::fast()),
        &mut packed,
    )
    .unwrap();
    packed
}

/// A square RGBA file of these frames' chunks.
pub fn file(side: u16, flags: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let header = [words(&[0xa5e0, frames.len() as u16, side, side, 32, flags]), vec![0; 112]].concat();
    let frames = frames
        .iter()
        .map(|chunks| sized(&[words(&[0xf1fa, chunks.len() as u16, 100, 0, 0, 0]), chunks.concat()]));
    sized(&[header, frames.flatten().collect()])
}

pub fn layer(flags: u16, kind: u16, level: u16, blend: u16, opacity: u16) -> Vec<u8> {
    sized(&[words(&[0x2004, flags, kind, level, 0, 0, blend, opacity, 0, 0, 0, 0])])
}

pub fn cel(layer: u16, kind: u16, lift: i16, rest: &[Vec<u8>]) -> Vec<u8> {
    sized(&[words(&[0x2005, layer, 0, 0]), vec![255], words(&[kind, lift as u16]), vec![0; 5], rest.concat()])
}

pub fn image(layer: u16, side: u16, rgba: &[u8]) -> Vec<u8> {
    cel(layer, 2, 0, &[words(&[side, side]), zipped(rgba)])
}
