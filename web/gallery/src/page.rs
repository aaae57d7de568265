//! The page: a list of links, or one entry running beside its source.

use web_sys::{Element, UrlSearchParams};

use crate::AREAS;
use crate::entry::Entry;

const KEYWORDS: [&str; 18] = [
    "as", "const", "else", "fn", "for", "if", "impl", "in", "let", "match", "move", "mut", "pub", "return",
    "self", "static", "struct", "use",
];

pub fn show() -> Option<()> {
    let window = web_sys::window()?;
    let document = window.document()?;
    let body = document.query_selector("body").ok()??;
    let wanted = UrlSearchParams::new_with_str(&window.location().search().ok()?).ok()?.get("effect");
    let entries: Vec<&Entry> = crate::entries().collect();
    match entries.iter().position(|entry| Some(entry.name) == wanted.as_deref()) {
        Some(index) => show_entry(&body, entries[index], entries[(index + 1) % entries.len()]),
        None => {
            document.get_element_by_id("glowkiln-loading").inspect(|loading| loading.remove());
            show_index(&body, wanted)
        }
    }
}

fn add(parent: &Element, tag: &str, attributes: &[(&str, &str)], text: &str) -> Option<Element> {
    let element = parent.owner_document()?.create_element(tag).ok()?;
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value)).ok()?;
    element.set_text_content(Some(text));
    parent.append_child(&element).ok()?;
    Some(element)
}

fn link_to(entry: &Entry) -> String {
    format!("?effect={}", entry.name)
}

fn show_index(body: &Element, unknown: Option<String>) -> Option<()> {
    let index = add(body, "main", &[("id", "index")], "")?;
    add(&index, "h1", &[], "glowkiln gallery")?;
    add(&index, "p", &[], "Each effect is one short file. Open it to play with it and to read its source.")?;
    if let Some(name) = unknown {
        add(&index, "p", &[("role", "alert")], &format!("There is no effect called “{name}”."))?;
    }
    for (heading, entries) in AREAS {
        add(&index, "h2", &[], heading)?;
        let grid = add(&index, "div", &[], "")?;
        for entry in entries {
            let link = add(&grid, "a", &[("href", &link_to(entry))], "")?;
            let thumbnail = format!("assets/{}.png", entry.name);
            add(&link, "img", &[("loading", "lazy"), ("alt", ""), ("src", &thumbnail)], "")?;
            add(&link, "span", &[], &entry.title_and_blurb().0)?;
        }
    }
    Some(())
}

fn show_entry(body: &Element, entry: &Entry, next: &Entry) -> Option<()> {
    let (title, blurb) = entry.title_and_blurb();
    body.owner_document()?.set_title(&title);
    let page = add(body, "main", &[("id", "entry")], "")?;
    let bar = add(&page, "nav", &[], "")?;
    add(&bar, "a", &[("href", "./")], "‹ All")?;
    add(&bar, "h1", &[], &title)?;
    add(&bar, "a", &[("href", &link_to(next))], "Next ›")?;
    add(&page, "div", &[("id", "stage")], "")?;
    let article = add(&page, "article", &[], "")?;
    add(&article, "p", &[], &blurb)?;
    if entry.is_shader_only {
        add(&article, "p", &[], "This effect needs WebGL2. The software renderer leaves it out.")?;
    }
    let listing = add(&article, "pre", &[], "")?;
    let mut rest = entry.source;
    while !rest.is_empty() {
        let (class, length) = first_token(rest);
        add(&listing, "span", &[("class", class)], &rest[..length])?;
        rest = &rest[length..];
    }
    (entry.run)(crate::kit::config().inside("#stage"));
    Some(())
}

/// The style and the length of the comment, word or run of punctuation that `source` starts with.
fn first_token(source: &str) -> (&'static str, usize) {
    if source.starts_with("//") {
        return ("comment", source.find('\n').unwrap_or(source.len()));
    }
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let first = source.chars().next().unwrap_or_default();
    let mut others = source.char_indices().skip(1);
    let end = others.find(|&(_, letter)| in_word(letter) != in_word(first) || letter == '/');
    let length = end.map_or(source.len(), |(index, _)| index);
    let class = match first {
        '0'..='9' => "number",
        'A'..='Z' => "type",
        _ if KEYWORDS.contains(&&source[..length]) => "keyword",
        _ => "",
    };
    (class, length)
}
