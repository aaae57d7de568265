//! An XML file as a flat tree of elements. It has none of the namespaces and entities that Tiled never writes,
//! which would double what a game downloads for it.

use std::ops::Range;

use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::Result;
use crate::FileProblem;
use crate::files::reading::text;

pub(super) struct Document<'a> {
    pub path: &'a str,
    source: &'a str,
    /// In the order of their start tags, so the first is the outermost.
    pub nodes: Vec<Node<'a>>,
    attributes: Vec<(&'a str, Range<usize>)>,
    /// Every value and every element's text, unescaped.
    values: String,
}

pub(super) struct Node<'a> {
    pub name: &'a str,
    /// Where it starts in the source.
    pub offset: usize,
    /// The first node that is not inside it.
    pub end: usize,
    attributes: Range<usize>,
    /// The text before its first child.
    content: Range<usize>,
}

impl<'a> Document<'a> {
    pub fn parse(path: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let source = text(bytes).map_err(|problem| problem.in_file(path))?;
        if source.starts_with('{') {
            let problem = FileProblem::Unsupported("Tiled's JSON files: save it as .tmx or .tsx".into());
            return Err(problem.in_file(path).into());
        }
        let mut document =
            Self { path, source, nodes: Vec::new(), attributes: Vec::new(), values: String::new() };
        match document.read() {
            Ok(()) => Ok(document),
            Err((line, how)) => {
                Err(FileProblem::Damaged(format!("not valid XML: line {line}: {how}")).in_file(path).into())
            }
        }
    }

    pub fn attribute(&self, node: &Node<'_>, name: &str) -> Option<&str> {
        let (_, value) = self.attributes[node.attributes.clone()].iter().find(|each| each.0 == name)?;
        self.values.get(value.clone())
    }

    pub fn content(&self, node: &Node<'_>) -> &str {
        self.values.get(node.content.clone()).unwrap_or_default()
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// Fails with a line and a cause.
    fn read(&mut self) -> std::result::Result<(), (usize, &'static str)> {
        let mut open = Vec::new();
        for token in Tokenizer::from(self.source) {
            let token = token.map_err(|error| (error.pos().row as usize, "a tag is malformed"))?;
            self.take(token, &mut open).map_err(|how| (self.line_at(token.span().start()), how))?;
        }
        if self.nodes.is_empty() || !open.is_empty() {
            return Err((self.line_at(usize::MAX), "the file is cut short"));
        }
        Ok(())
    }

    /// `open` lists the nodes whose end tags are still to come.
    fn take(&mut self, token: Token<'a>, open: &mut Vec<usize>) -> std::result::Result<(), &'static str> {
        let (count, start) = (self.nodes.len(), self.values.len());
        if let Token::ElementStart { local, span, .. } = token {
            let attributes = self.attributes.len()..self.attributes.len();
            let (name, offset) = (local.as_str(), span.start());
            self.nodes.push(Node { name, offset, end: 0, attributes, content: 0..0 });
            open.push(count);
            return Ok(());
        }
        let Some(&index) = open.last() else { return Ok(()) };
        let (node, is_childless) = (&mut self.nodes[index], index + 1 == count);
        match token {
            Token::Attribute { local, value, .. } => {
                unescape(value.as_str(), Quoting::Attribute, &mut self.values)?;
                self.attributes.push((local.as_str(), start..self.values.len()));
                node.attributes.end += 1;
            }
            Token::Text { text } | Token::Cdata { text, .. } if is_childless => {
                let quoting = if matches!(token, Token::Text { .. }) { Quoting::Text } else { Quoting::Raw };
                unescape(text.as_str(), quoting, &mut self.values)?;
                node.content.end = self.values.len();
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => node.content = start..start,
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } if name.as_str() != node.name => {
                return Err("an end tag does not match its start tag");
            }
            Token::ElementEnd { .. } => {
                node.end = count;
                open.pop();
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

/// Appends `text` with its references replaced and its line ends made alike, as XML asks.
fn unescape(text: &str, quoting: Quoting, values: &mut String) -> std::result::Result<(), &'static str> {
    let mut chars = text.chars();
    while let Some(each) = chars.next() {
        values.push(match each {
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
    Ok(())
}
