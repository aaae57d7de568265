//! Tiled's JSON files, rebuilt as the elements of its XML as they are parsed, so that one reader serves both.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::document::{Attribute, Document};
use super::element::MAX_DEPTH;
use crate::FileProblem;

/// A file of nothing but empty objects takes over twenty times its size.
const MAX_BYTES: usize = 16 << 20;

/// The members of an object that is too rare to be worth streaming.
type Members<'a> = BTreeMap<Cow<'a, str>, &'a RawValue>;

pub(super) fn read<'a>(text: &'a str, document: &mut Document<'a>) -> Result<(), FileProblem> {
    if text.len() > MAX_BYTES {
        return Err(FileProblem::TooLarge("a map's JSON file may have 16 MiB"));
    }
    let (mut parser, mut builder) =
        (serde_json::Deserializer::from_str(text), Builder { document, waiting: Vec::new() });
    let built = parser.deserialize_map(One(&mut builder, "")).and_then(|()| parser.end());
    built.map_err(|error| {
        let what = if error.is_data() { "not as Tiled 1.2 and later save it" } else { "not valid JSON" };
        FileProblem::Damaged(format!("{what}: {error}"))
    })?;
    let name = builder.kind_of(0, &["map", "tileset", "template"]);
    document.nodes[0].name =
        name.ok_or_else(|| FileProblem::damaged("this JSON is not one of Tiled's files"))?;
    Ok(())
}

struct Builder<'a, 'd> {
    document: &'d mut Document<'a>,
    /// The attributes of the open elements, which may come before, between and after their children.
    waiting: Vec<Attribute<'a>>,
}

/// Makes an element of this name from an object, or from `true`.
struct One<'a, 'd, 'b>(&'b mut Builder<'a, 'd>, &'a str);

/// Makes one from each item of a list.
struct Each<'a, 'd, 'b>(&'b mut Builder<'a, 'd>, &'a str);

/// A key, which is borrowed unless it has an escape, as none of Tiled's has.
#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> DeserializeSeed<'a> for One<'a, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for One<'a, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_bool<E>(self, is_there: bool) -> Result<(), E> {
        if is_there {
            self.0.leaf(self.1, []);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<(), A::Error> {
        let Self(builder, name) = self;
        let (index, first) = (builder.document.open(name, 0), builder.waiting.len());
        while let Some(Key(key)) = members.next_key()? {
            let key = if let Cow::Borrowed(key) = key { key } else { "" };
            builder.member(index, key, &mut members)?;
        }
        builder.close(index, first);
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for Each<'a, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_seq(self)
    }
}

impl<'a> Visitor<'a> for Each<'a, '_, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(One(self.0, self.1))?.is_some() {}
        Ok(())
    }
}

impl<'a> Builder<'a, '_> {
    /// Reads the value of `key` into the open element `owner`.
    fn member<A: MapAccess<'a>>(
        &mut self,
        owner: usize,
        key: &'a str,
        members: &mut A,
    ) -> Result<(), A::Error> {
        let (around, item) = match key {
            "layers" => (None, "layer"),
            "tilesets" => (None, "tileset"),
            "tiles" => (None, "tile"),
            "objects" => (None, "object"),
            "colors" => (None, "wangcolor"),
            "wangtiles" => (None, "wangtile"),
            "properties" => (Some(key), "property"),
            "wangsets" => (Some(key), "wangset"),
            "animation" => (Some(key), "frame"),
            "chunks" => (Some("data"), "chunk"),
            "tileset" | "object" | "objectgroup" | "tileoffset" | "ellipse" | "capsule" | "point" => {
                return members.next_value_seed(One(self, key));
            }
            _ => return self.plain_member(owner, key, members.next_value()?).map_err(Error::custom),
        };
        let around = around.map(|name| self.document.open(name, 0));
        members.next_value_seed(Each(self, item))?;
        around.into_iter().for_each(|index| self.document.close(index));
        Ok(())
    }

    fn plain_member(&mut self, owner: usize, key: &'a str, value: &'a RawValue) -> serde_json::Result<()> {
        match (key, value.get().as_bytes()) {
            (_, b"null") => {}
            ("data", _) => {
                let holder =
                    if self.document.nodes[owner].name == "chunk" { owner } else { self.leaf(key, []) };
                self.document.nodes[holder].content = plain(value)?;
            }
            ("polygon" | "polyline", _) => {
                let mut points = String::new();
                for point in Vec::<Members<'_>>::deserialize(value)? {
                    let [x, y] = ["x", "y"].map(|axis| point.get(axis).map_or("", |number| number.get()));
                    points.extend([x, ",", y, " "]);
                }
                self.leaf(key, [("points", points.into())]);
            }
            ("text", [b'{', ..]) => {
                let text = Members::deserialize(value)?.remove("text").map(plain).transpose()?;
                let index = self.leaf(key, []);
                self.document.nodes[index].content = text.unwrap_or_default();
            }
            ("value", [b'{', ..]) => self.class(value, 0)?,
            _ => self.waiting.push((key, plain(value)?)),
        }
        Ok(())
    }

    /// The members of a class have no stated type, so theirs is that of their JSON.
    fn class(&mut self, members: &'a RawValue, depth: usize) -> serde_json::Result<()> {
        let list = self.document.open("properties", 0);
        for (name, value) in Members::deserialize(members)? {
            let kind = match value.get().as_bytes() {
                [b't' | b'f', ..] => "bool",
                [b'"' | b'n', ..] => "string",
                [b'{', ..] => "class",
                [b'[', ..] => "list",
                digits if digits.iter().any(|digit| b".eE".contains(digit)) => "float",
                _ => "int",
            };
            let index =
                self.leaf("property", [("name", name), ("type", kind.into()), ("value", plain(value)?)]);
            // What lies deeper is refused when the properties are read.
            if kind == "class" && depth <= MAX_DEPTH {
                self.class(value, depth + 1)?;
                self.document.close(index);
            }
        }
        self.document.close(list);
        Ok(())
    }

    /// Gives an element the attributes that have waited from `first` on, and what XML has in their place.
    fn close(&mut self, index: usize, first: usize) {
        let start = self.document.attributes.len();
        self.document.attributes.extend(self.waiting.drain(first..));
        self.document.nodes[index].attributes = start..self.document.attributes.len();
        match self.document.nodes[index].name {
            "layer" => self.finish_layer(index),
            "" | "tileset" | "tile" => self.add_image(index),
            _ => {}
        }
        self.document.close(index);
    }

    fn finish_layer(&mut self, index: usize) {
        if let Some(kind) = self.kind_of(index, &["objectgroup", "imagelayer", "group"]) {
            self.document.nodes[index].name = kind;
            return self.add_image(index);
        }
        // Its data shares its attributes, which are the last so far. The first of two encodings counts.
        self.document.attributes.push(("encoding", "csv".into()));
        let attributes = self.document.nodes[index].attributes.start..self.document.attributes.len();
        for data in self.document.nodes[index..].iter_mut().filter(|node| node.name == "data") {
            data.attributes = attributes.clone();
        }
    }

    fn add_image(&mut self, owner: usize) {
        let own = |key| Some(self.document.attribute(&self.document.nodes[owner], key)?.to_owned().into());
        if own("image").is_some() {
            let keys = [("source", "image"), ("width", "imagewidth"), ("trans", "transparentcolor")];
            let attributes = keys.map(|(name, key)| Some((name, own(key)?)));
            self.leaf("image", attributes.into_iter().flatten());
        }
    }

    /// Which of `kinds` an element's type is.
    fn kind_of(&self, index: usize, kinds: &[&'static str]) -> Option<&'static str> {
        let kind = self.document.attribute(&self.document.nodes[index], "type")?;
        kinds.iter().copied().find(|&each| each == kind)
    }

    /// Adds an element with no children, and gives its index.
    fn leaf(&mut self, name: &'a str, attributes: impl IntoIterator<Item = Attribute<'a>>) -> usize {
        let (index, start) = (self.document.open(name, 0), self.document.attributes.len());
        self.document.attributes.extend(attributes);
        self.document.nodes[index].attributes = start..self.document.attributes.len();
        self.document.close(index);
        index
    }
}

/// A value as XML would have it. Numbers stay text, and a list of them is CSV without its brackets.
fn plain(value: &RawValue) -> serde_json::Result<Cow<'_, str>> {
    let text = value.get();
    Ok(match text.as_bytes() {
        [b'"', inside @ ..] if inside.contains(&b'\\') => String::deserialize(value)?.into(),
        [b'"' | b'[', ..] => text[1..text.len() - 1].into(),
        _ => text.into(),
    })
}
