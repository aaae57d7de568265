//! Reads and checks a definition. Nothing that it lets through can fail later.

mod names;
mod node;

use glowkiln_paint::Color;
pub(crate) use node::text;
use node::{Fields, Node};

use crate::mistake::quoted;
use crate::{
    Anchor, Blend, Definition, Ease, Frames, Key, Kind, Layer, LoopMode, Mistake, Param, ParamKind, Params,
    Point, PostStep, Recipe, Templates, Value, limits, post_steps,
};

pub(crate) fn definition(json: &[u8], templates: &Templates) -> Result<Definition, Mistake> {
    let root = Node::root(json)?;
    // Another kind or version has other fields, and to complain of those would mislead.
    if let Some(kind) = root.peek("kind")
        && kind.text()? != Kind::Baked.word()
    {
        let problem = format!("a component of kind {} cannot be baked", quoted(&kind.text()?));
        return Err(kind.mistake(problem, "write \"kind\": \"baked\", or move the file out of this folder"));
    }
    if let Some(version) = root.peek("version")
        && version.whole(1.0, 1e6)? > Definition::VERSION.into()
    {
        let advice = format!("update glowkiln: this release reads up to version {}", Definition::VERSION);
        return Err(version.mistake("the definition is from a newer release", advice));
    }
    let known = ["$schema", "version", "id", "name", "category", "kind", "pivot", "anchors", "baked"];
    let fields = root.fields("field", &known)?;
    fields.required("kind", "\"baked\"")?;
    Ok(Definition {
        schema: fields.optional("$schema", Node::text)?,
        version: Definition::VERSION,
        id: names::id(fields.required("id", "\"fire-ball\"")?)?,
        name: fields.required("name", "\"Fire ball\"")?.text()?,
        category: names::category(fields.required("category", "\"fire\"")?)?,
        kind: Kind::Baked,
        pivot: fields.optional("pivot", |pivot| point(&pivot.fields("field", &["x", "y"])?))?,
        anchors: fields.optional("anchors", anchors)?.unwrap_or_default(),
        baked: recipe(fields.required("baked", "{ \"bake\": …, \"layers\": … }")?, templates)?,
    })
}

/// A mistake in the `id` of a definition that reads well by itself.
pub(crate) fn mistake_in_id(json: &[u8], problem: String, suggestion: &str) -> Mistake {
    match Node::root(json) {
        Ok(root) => root.peek("id").unwrap_or(root).mistake(problem, suggestion),
        Err(mistake) => mistake,
    }
}

fn point(fields: &Fields) -> Result<Point, Mistake> {
    let coordinate = |name| fields.required(name, "0")?.number(-f64::from(limits::GRID), limits::GRID.into());
    Ok(Point { x: coordinate("x")?, y: coordinate("y")? })
}

fn anchors(node: &Node) -> Result<Vec<Anchor>, Mistake> {
    if !node.is_list() {
        return Err(
            node.mistake("anchors are a list", r#"write [{ "name": "tip", "x": 32, "y": 4 }], or []"#)
        );
    }
    let mut names = Vec::new();
    node.list((0, limits::LIST), |anchor| {
        let fields = anchor.fields("field", &["name", "x", "y"])?;
        let place = fields.required("name", "\"tip\"")?;
        let name = place.text()?;
        if names.contains(&name) {
            return Err(place.mistake(format!("two anchors are called {}", quoted(&name)), "rename one"));
        }
        names.push(name.clone());
        point(&fields).map(|Point { x, y }| Anchor { name, x, y })
    })
}

fn recipe(node: &Node, templates: &Templates) -> Result<Recipe, Mistake> {
    let fields = node.fields("field", &["bake", "layers", "palette", "postChain", "shader", "params"])?;
    let example = r#"{ "frameCount": 16, "fps": 24, "tileSize": 64, "loopMode": "loop" }"#;
    let bake = frames(fields.required("bake", example)?)?;
    let stack = |list: &Node, least| {
        list.list((least, limits::LAYERS), |item| {
            let known = ["template", "params", "blend", "opacity", "phase", "frequency", "palette", "muted"];
            layer(&item.fields("field", &known)?, "template", bake.loop_mode, templates)
        })
    };
    let layers = match (fields.get("shader"), fields.get("params")) {
        (None, None) => stack(fields.required("layers", r#"[{ "template": "flame" }]"#)?, 1)?,
        (Some(single), _) | (_, Some(single)) => {
            if fields.optional("layers", |list| stack(list, 0))?.is_some_and(|layers| !layers.is_empty()) {
                return Err(
                    single.mistake("it cannot stand beside `layers`", "move it into a layer, or remove it")
                );
            }
            // The `palette` beside it is the effect's, not its own.
            vec![Layer { palette: None, ..layer(&fields, "shader", bake.loop_mode, templates)? }]
        }
    };
    Ok(Recipe {
        bake,
        palette: palette(fields.required("palette", r##"["#801000", "#ff8020", "#ffffff"]"##)?)?,
        layers,
        post_chain: fields
            .optional("postChain", |list| list.list((0, limits::LAYERS), post_step))?
            .unwrap_or_default(),
    })
}

fn frames(node: &Node) -> Result<Frames, Mistake> {
    let fields = node.fields("field", &["frameCount", "fps", "tileSize", "loopMode"])?;
    let tile = fields.required("tileSize", "64")?;
    let mode = fields
        .required("loopMode", "\"loop\"")?
        .one_of("loop mode", LoopMode::WORDS.iter().copied().chain(["oneshot"]))?;
    let frames = Frames {
        frame_count: fields.required("frameCount", "16")?.whole(1.0, limits::FRAMES.into())? as u32,
        fps: fields.required("fps", "24")?.number(limits::MIN_FPS, limits::FPS)?,
        tile_size: tile.whole(limits::MIN_TILE.into(), limits::TILE.into())? as u32,
        loop_mode: LoopMode::ALL.get(mode).copied().unwrap_or(LoopMode::Once),
    };
    let (columns, side) = (frames.grid().x, frames.tile_size);
    if columns * side > limits::GRID {
        let problem =
            format!("the grid would be {} px wide, and the limit is {}", columns * side, limits::GRID);
        let (smaller, fewer) = (limits::GRID / columns, (limits::GRID / side).pow(2));
        return Err(
            tile.mistake(problem, format!("use tiles of at most {smaller} px, or at most {fewer} frames"))
        );
    }
    Ok(frames)
}

fn palette(node: &Node) -> Result<Vec<String>, Mistake> {
    node.list((1, limits::LIST), |item| {
        let text = item.text()?;
        let advice = "write a CSS colour, such as \"#ff8020\" or \"orange\"";
        match text.parse::<Color>() {
            Ok(_) => Ok(text),
            Err(_) => Err(item.mistake(format!("{} is not a colour", quoted(&text)), advice)),
        }
    })
}

fn layer(fields: &Fields, name_field: &str, mode: LoopMode, templates: &Templates) -> Result<Layer, Mistake> {
    let abouts: Vec<_> = templates.iter().collect();
    let names = abouts.iter().map(|about| about.name);
    let about = abouts[fields.required(name_field, "\"flame\"")?.one_of("template", names)?];
    let blend = fields.optional("blend", |blend| blend.one_of("blend", Blend::WORDS.iter().copied()))?;
    let frequency = fields.optional("frequency", |node| {
        let frequency = node.number(-limits::FREQUENCY, limits::FREQUENCY)?;
        if mode == LoopMode::Loop && frequency.fract() != 0.0 {
            let problem = "the layer would jump where the loop joins up";
            return Err(
                node.mistake(problem, "use a whole number, and set the speed with `fps` or `frameCount`")
            );
        }
        Ok(frequency)
    })?;
    Ok(Layer {
        template: about.name.to_owned(),
        blend: blend.map_or(about.group.default_blend(), |index| Blend::ALL[index]),
        opacity: fields
            .optional("opacity", |node| value(node, &Param::OPACITY))?
            .unwrap_or(Value::Number(1.0)),
        phase: fields.optional("phase", |node| node.number(-limits::PHASE, limits::PHASE))?.unwrap_or(0.0),
        frequency: frequency.unwrap_or(1.0),
        muted: fields.optional("muted", Node::toggle)?.unwrap_or(false),
        palette: fields.optional("palette", palette)?,
        params: params(fields, about.name, &[about.params, Param::OF_EVERY_LAYER].concat())?,
    })
}

fn post_step(node: &Node) -> Result<PostStep, Mistake> {
    let fields = node.fields("field", &["step", "params", "muted"])?;
    let abouts: Vec<_> = post_steps().collect();
    let names = abouts.iter().map(|about| about.name);
    let about = abouts[fields.required("step", "\"bloom\"")?.one_of("post step", names)?];
    Ok(PostStep {
        step: about.name.to_owned(),
        muted: fields.optional("muted", Node::toggle)?.unwrap_or(false),
        params: params(&fields, about.name, about.params)?,
    })
}

fn params(owner: &Fields, name: &str, declared: &[Param]) -> Result<Params, Mistake> {
    let mut params = Params::new();
    if let Some(node) = owner.get("params") {
        let names: Vec<&str> = declared.iter().map(|param| param.name).collect();
        let fields = node.fields(&format!("{name} parameter"), &names)?;
        for param in declared {
            if let Some(given) = fields.get(param.name) {
                params.insert(param.name.to_owned(), value(given, param)?);
            }
        }
    }
    Ok(params)
}

fn value(node: &Node, param: &Param) -> Result<Value, Mistake> {
    Ok(match param.kind {
        ParamKind::Number { min, max } if node.is_list() => Value::Keys(keys(node, min.into(), max.into())?),
        ParamKind::Number { min, max } => Value::Number(node.number(min.into(), max.into())?),
        ParamKind::Whole { min, max } => Value::Number(node.whole(min.into(), max.into())?),
        ParamKind::Toggle => Value::Toggle(node.toggle()?),
        ParamKind::Choice(options) => {
            Value::Choice(options[node.one_of("option", options.iter().copied())?].into())
        }
    })
}

fn keys(node: &Node, min: f64, max: f64) -> Result<Vec<Key>, Mistake> {
    let mut latest = 0.0;
    node.list((1, limits::LIST), |key| {
        let fields = key.fields("field", &["t", "value", "ease"])?;
        let place = fields.required("t", "0")?;
        let t = place.number(0.0, 1.0)?.clamp(0.0, 1.0);
        if t < std::mem::replace(&mut latest, t) {
            return Err(
                place.mistake("this key is earlier than the one before it", "put the keys in order of `t`")
            );
        }
        let ease = fields.optional("ease", |ease| ease.one_of("ease", Ease::WORDS.iter().copied()))?;
        Ok(Key {
            t,
            value: fields.required("value", "0")?.number(min, max)?,
            ease: Ease::ALL[ease.unwrap_or(0)],
        })
    })
}
