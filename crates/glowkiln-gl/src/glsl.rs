//! Putting a program's GLSL together from its parts.

use glowkiln_draw::Shader;
use glowkiln_draw::frame::Features;

const VERSION: &str = "#version 300 es\n";
const PRELUDE: &str = include_str!("../shaders/prelude.glsl");
const TABLE: &str = include_str!("../shaders/table.glsl");
const VARYINGS: &str = include_str!("../shaders/varyings.glsl");
const FRAGMENT: &str = include_str!("../shaders/fragment.glsl");
const QUAD_FRAGMENT: &str = concat!(
    include_str!("../shaders/images.glsl"),
    include_str!("../shaders/looks.glsl"),
    include_str!("../shaders/coverage.glsl"),
    include_str!("../shaders/paints.glsl"),
    include_str!("../shaders/quad.frag.glsl"),
);

/// Numbers a shader's own lines from 1, as source 7, which is how its errors are told from ours.
const OWN_LINES: &str = "\n#line 1 7\n";

/// The vertex and fragment shaders that draw quads.
pub(crate) fn for_quads(features: Features, shader: Option<&Shader>) -> [String; 2] {
    let mut head = String::from(VERSION);
    let used =
        Features::NAMES.iter().filter(|(feature, _)| features.contains(*feature)).map(|(_, name)| *name);
    for name in used.chain(shader.map(|_| "CUSTOM")) {
        head.extend(["#define ", name, "\n"]);
    }
    let (vertex, fragment) = (include_str!("../shaders/quad.vert.glsl"), QUAD_FRAGMENT);
    let own = shader.map(own_part).unwrap_or_default();
    [
        [&head, "#define VARYING out\n", PRELUDE, TABLE, VARYINGS, vertex].concat(),
        [&head, "#define VARYING in\n", PRELUDE, TABLE, VARYINGS, FRAGMENT, fragment, &own].concat(),
    ]
}

/// The vertex and fragment shaders that run `shader` over a whole target.
pub(crate) fn for_effect(shader: &Shader) -> [String; 2] {
    let (vertex, fragment) =
        (include_str!("../shaders/effect.vert.glsl"), include_str!("../shaders/effect.frag.glsl"));
    [[VERSION, PRELUDE, vertex].concat(), [VERSION, PRELUDE, FRAGMENT, fragment, &own_part(shader)].concat()]
}

fn own_part(shader: &Shader) -> String {
    [shader.library, OWN_LINES, shader.source.trim_start_matches('\u{feff}')].concat()
}

/// A compiler's log, with `name` in the place of the source number of a shader's own lines.
pub(crate) fn named_log(log: &str, name: &str) -> String {
    log.trim_end_matches(['\0', '\n']).replace(": 7:", &[": ", name, ":"].concat())
}
