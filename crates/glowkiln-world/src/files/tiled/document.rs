//! One of Tiled's files as a flat tree of elements. Its XML has none of the namespaces and entities that Tiled
//! never writes, which a game would have to download the code for.

use std::borrow::Cow;
use std::ops::Range;

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::Result;
use crate::FileProblem;
use crate::files::reading::text;

pub(super) struct Document<'a> {
    pub path: &'a str,
    /// Its XML, if that is what it is.
    source: &'a str,
    /// In the order of their start tags, so the first is the outermost.
    pub nodes: Vec<Node<'a>>,
    /// Each one's name and value.
    attributes: Vec<[Range<usize>; 2]>,
    /// Every attribute and every element's text, unescaped.
    values: String,
}

pub(super) struct Node<'a> {
    pub name: &'a str,
    /// Where it starts in the source.
    offset: usize,
    /// The first node that is not inside it.
    pub end: usize,
    attributes: Range<usize>,
    /// The text before its first child.
    content: Range<usize>,
}

impl<'a> Document<'a> {
    pub fn parse(path: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let source = text(bytes).map_err(|problem| problem.in_file(path))?;
        let mut document =
            Self { path, source: "", nodes: Vec::new(), attributes: Vec::new(), values: String::new() };
        let read = match source.starts_with('{') {
            #[cfg(feature = "tiled-json")]
            true => super::json::read(source, &mut document),
            #[cfg(not(feature = "tiled-json"))]
            true => Err(FileProblem::FeatureOff("tiled-json")),
            false => document
                .read(source)
                .map_err(|(line, how)| FileProblem::Damaged(format!("not valid XML: line {line}: {how}"))),
        };
        read.map_err(|problem| problem.in_file(path))?;
        Ok(document)
    }

    pub fn attribute(&self, node: &Node<'_>, name: &str) -> Option<&str> {
        let mut own = self.attributes[node.attributes.clone()].iter();
        let [_, value] = own.find(|[key, _]| self.values.as_bytes()[key.clone()] == *name.as_bytes())?;
        self.values.get(value.clone())
    }

    pub fn content(&self, node: &Node<'_>) -> &str {
        self.values.get(node.content.clone()).unwrap_or_default()
    }

    /// The line that `node` starts on. JSON has none.
    pub fn line_of(&self, node: &Node<'_>) -> Option<usize> {
        (!self.source.is_empty()).then(|| self.line_at(node.offset))
    }

    /// Starts an element, which has all that is added until it is closed. Gives its index.
    pub fn open(&mut self, name: &'a str, offset: usize) -> usize {
        let attributes = self.attributes.len()..self.attributes.len();
        self.nodes.push(Node { name, offset, end: 0, attributes, content: 0..0 });
        self.nodes.len() - 1
    }

    /// Gives the last element an attribute. All of them come before its content.
    pub fn add_attribute(&mut self, name: &str, value: &str) {
        let ranges = [self.keep(name), self.keep(value)];
        self.attributes.push(ranges);
        self.nodes.last_mut().into_iter().for_each(|node| node.attributes.end += 1);
    }

    /// Adds to the text of the last element.
    pub fn add_content(&mut self, text: &str) {
        let added = self.keep(text);
        if let Some(Node { content, .. }) = self.nodes.last_mut() {
            *content = added.start - content.len()..added.end;
        }
    }

    pub fn close(&mut self, index: usize) {
        self.nodes[index].end = self.nodes.len();
    }

    fn keep(&mut self, text: &str) -> Range<usize> {
        self.values.push_str(text);
        self.values.len() - text.len()..self.values.len()
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// Fails with a line and a cause.
    fn read(&mut self, source: &'a str) -> Result<(), (usize, &'static str)> {
        self.source = source;
        let mut open = Vec::new();
        for token in Tokenizer::from(source) {
            let token = token.map_err(|error| (error.pos().row as usize, "a tag is malformed"))?;
            self.take(token, &mut open).map_err(|how| (self.line_at(token.span().start()), how))?;
        }
        if self.nodes.is_empty() || !open.is_empty() {
            return Err((self.line_at(usize::MAX), "the file is cut short"));
        }
        Ok(())
    }

    /// `open` lists the nodes whose end tags are still to come.
    fn take(&mut self, token: Token<'a>, open: &mut Vec<usize>) -> Result<(), &'static str> {
        let is_childless = open.last().is_some_and(|index| index + 1 == self.nodes.len());
        match token {
            Token::ElementStart { local, span, .. } => open.push(self.open(local.as_str(), span.start())),
            Token::Attribute { local, value, .. } => {
                self.add_attribute(&local, &unescaped(&value, Quoting::Attribute)?)
            }
            Token::Text { text } if is_childless => self.add_content(&unescaped(&text, Quoting::Text)?),
            Token::Cdata { text, .. } if is_childless => self.add_content(&unescaped(&text, Quoting::Raw)?),
            Token::ElementEnd { end, .. } if end != ElementEnd::Open => {
                let index = open.pop().filter(|&index| match end {
                    ElementEnd::Close(_, name) => name.as_str() == self.nodes[index].name,
                    _ => true,
                });
                self.close(index.ok_or("an end tag does not match its start tag")?);
            }
            _ => {}
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Attribute,
    Text,
    Raw,
}

/// `text` with its references replaced and its line ends made alike, as XML asks.
fn unescaped(text: &str, quoting: Quoting) -> Result<Cow<'_, str>, &'static str> {
    // Nearly all text needs no change. This looks at every byte, which lets it take many at a time.
    let is_special = |byte| byte == b'&' || byte == b'\r' || (quoting == Quoting::Attribute && byte < b' ');
    if !text.bytes().fold(false, |found, byte| found | is_special(byte)) {
        return Ok(text.into());
    }
    let (mut chars, mut plain) = (text.chars(), String::with_capacity(text.len()));
    while let Some(each) = chars.next() {
        plain.push(match each {
            '&' if quoting != Quoting::Raw => {
                let mut stream = Stream::from(&text[text.len() - chars.as_str().len() - 1..]);
                let Some(Reference::Char(meant)) = stream.try_consume_reference() else {
                    return Err("an & must be written as &amp;");
                };
                chars = stream.slice_tail().as_str().chars();
                meant
            }
            '\r' if chars.as_str().starts_with('\n') => continue,
            '\r' | '\n' | '\t' if quoting == Quoting::Attribute => ' ',
            '\r' => '\n',
            other => other,
        });
    }
    Ok(plain.into())
}
