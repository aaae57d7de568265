//! Checks the names that become a file and its folder, so that they mean the same on every system and in a URL.

use super::node::Node;
use crate::mistake::quoted;
use crate::{Mistake, limits};

/// Reads an id, which is one file name.
pub(super) fn id(node: &Node) -> Result<String, Mistake> {
    let id = node.text()?;
    check(node, &id, [id.as_str()].into_iter())?;
    Ok(id)
}

/// Reads a category, which is a folder or several joined by `/`.
pub(super) fn category(node: &Node) -> Result<String, Mistake> {
    let category = node.text()?;
    check(node, &category, category.split('/'))?;
    // With no dot, a folder can never take the place of a PNG or of the manifest.
    if category.contains('.') {
        return Err(node.mistake(format!("{} has a dot", quoted(&category)), "use `-` or `_` in its place"));
    }
    Ok(category)
}

fn check<'a>(node: &Node, whole: &str, mut parts: impl Iterator<Item = &'a str>) -> Result<(), Mistake> {
    let fault = if whole.len() > limits::NAME {
        Some("is too long for a file's name")
    } else if whole.starts_with(['/', '\\']) || whole.split(['/', '\\']).any(|part| part == "..") {
        Some("would leave the output folder")
    } else {
        parts.find_map(fault_in)
    };
    let Some(fault) = fault else { return Ok(()) };
    let advice = format!("use up to {} letters, digits, `-` and `_`, as in `fire-ball`", limits::NAME);
    Err(node.mistake(format!("{} {fault}", quoted(whole)), advice))
}

fn fault_in(part: &str) -> Option<&'static str> {
    let stem = part.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let numbered =
        matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    if part.is_empty() {
        Some("leaves a file or folder without a name")
    } else if !part.chars().all(|letter| letter.is_alphanumeric() || "-_. ".contains(letter)) {
        Some("has a character that is not safe in a file's name")
    } else if part.starts_with(['.', ' ']) || part.ends_with(['.', ' ']) {
        Some("begins or ends with a dot or a space")
    } else if numbered || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) {
        Some("is a name that Windows keeps for a device")
    } else {
        None
    }
}
