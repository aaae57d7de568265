//! Writes JSON as a person would lay it out: what fits on a line stays on one.

use serde::Serialize;

const WIDTH: usize = 110;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    let tall = serde_json::to_string_pretty(value).expect("every map here has text keys");
    let mut lines: Vec<String> = Vec::new();
    let mut open = Vec::new();
    for line in tall.lines() {
        if line.ends_with(['{', '[']) {
            open.push(lines.len());
        }
        lines.push(line.to_owned());
        if line.trim_start().starts_with(['}', ']'])
            && let Some(first) = open.pop()
        {
            let gap = if lines[first].ends_with('{') { " " } else { "" };
            let inner: Vec<&str> =
                lines[first + 1..lines.len() - 1].iter().map(|line| line.trim_start()).collect();
            let joined = format!("{}{gap}{}{gap}{}", lines[first], inner.join(" "), line.trim_start());
            if joined.len() <= WIDTH {
                lines.truncate(first);
                lines.push(joined);
            }
        }
    }
    lines.join("\n") + "\n"
}
