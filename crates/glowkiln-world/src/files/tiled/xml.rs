//! The XML that Tiled writes, which has no namespaces and declares no entities.
//!
//! General parsers look at one character at a time, and take longer to split a map into tokens than the whole of this
//! reader takes. Here sixteen bytes are searched at once for the few that end a name or a value.

use std::borrow::Cow;

use wide::u8x16;

use super::document::Document;
use crate::FileProblem;

/// Fails with what is wrong at the scanner's place.
type Scanned<T = ()> = Result<T, &'static str>;

const MALFORMED: &str = "a tag is malformed";
const CUT_SHORT: &str = "the file is cut short";

pub(super) fn read<'a>(source: &'a str, document: &mut Document<'a>) -> Result<(), FileProblem> {
    let mut scanner = Scanner { rest: source, document, open: Vec::new() };
    scanner.all(source.len()).map_err(|how| {
        let line = line_at(source, source.len() - scanner.rest.len());
        FileProblem::Damaged(format!("not valid XML: line {line}: {how}"))
    })
}

pub(super) fn line_at(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

struct Scanner<'a, 'd> {
    rest: &'a str,
    document: &'d mut Document<'a>,
    /// The nodes whose end tags are still to come.
    open: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Attribute,
    Text,
    Raw,
}

impl<'a> Scanner<'a, '_> {
    fn all(&mut self, length: usize) -> Scanned {
        loop {
            if !self.rest.starts_with('<') {
                self.text()?;
            }
            match self.rest.as_bytes() {
                [] if self.open.is_empty() && !self.document.nodes.is_empty() => return Ok(()),
                [] => return Err(CUT_SHORT),
                [_, b'/', ..] => self.end_tag()?,
                [_, b'!' | b'?', ..] => self.other_markup()?,
                _ => self.start_tag(length - self.rest.len())?,
            }
        }
    }

    fn start_tag(&mut self, offset: usize) -> Scanned {
        if self.open.is_empty() && !self.document.nodes.is_empty() {
            return Err("an element follows the outermost one");
        }
        self.rest = &self.rest[1..];
        let (name, first) = (self.name()?, self.document.attributes.len());
        let index = self.document.open(name, offset);
        loop {
            if self.skips(b'>') {
                self.open.push(index);
                break;
            }
            if self.skips(b'/') {
                self.expect(b'>')?;
                self.document.close(index);
                break;
            }
            let name = self.name()?;
            self.expect(b'=')?;
            let quote = if self.skips(b'"') { b'"' } else { self.expect(b'\'').map(|()| b'\'')? };
            let value = self.characters(quote, Quoting::Attribute)?;
            self.expect(quote)?;
            self.document.attributes.push((name, value));
        }
        self.document.nodes[index].attributes = first..self.document.attributes.len();
        Ok(())
    }

    fn end_tag(&mut self) -> Scanned {
        self.rest = &self.rest[2..];
        let name = self.name()?;
        let index = self.open.pop().filter(|&index| self.document.nodes[index].name == name);
        self.document.close(index.ok_or("an end tag does not match its start tag")?);
        self.expect(b'>')
    }

    /// Keeps a CDATA section, and passes over a comment or a declaration.
    #[cold]
    fn other_markup(&mut self) -> Scanned {
        const CDATA: &str = "<![CDATA[";
        let kinds = [("<!--", "-->"), (CDATA, "]]>"), ("<?", "?>"), ("<!DOCTYPE", ">")];
        let (start, end) = kinds.into_iter().find(|kind| self.rest.starts_with(kind.0)).ok_or(MALFORMED)?;
        let inside = &self.rest[start.len()..];
        let length = inside.as_bytes().windows(end.len()).position(|bytes| bytes == end.as_bytes());
        let (inside, after) = inside.split_at(length.ok_or(CUT_SHORT)?);
        if start == CDATA {
            self.add_content(unescaped(inside, Quoting::Raw)?);
        }
        self.rest = &after[end.len()..];
        Ok(())
    }

    fn text(&mut self) -> Scanned {
        if self.open.is_empty() {
            self.rest = self.rest.trim_ascii_start();
            let is_markup = self.rest.is_empty() || self.rest.starts_with('<');
            return if is_markup { Ok(()) } else { Err("there is text outside the outermost element") };
        }
        let text = self.characters(b'<', Quoting::Text)?;
        self.add_content(text);
        Ok(())
    }

    fn add_content(&mut self, text: Cow<'a, str>) {
        if let Some(node) = self.document.nodes.last_mut().filter(|node| node.end == 0) {
            node.content += text;
        }
    }

    /// Takes the text up to `end`, or up to a `<`, which no text may hold.
    #[inline(always)]
    fn characters(&mut self, end: u8, quoting: Quoting) -> Scanned<Cow<'a, str>> {
        let (start, ends) = (self.rest, |bytes| are(bytes, end) | are(bytes, b'<'));
        let is_attribute = quoting == Quoting::Attribute;
        let breaks = |bytes| if is_attribute { are_below(bytes, b' ') } else { are(bytes, b'\r') };
        let plain = self.until(|bytes| ends(bytes) | are(bytes, b'&') | breaks(bytes));
        if self.rest.as_bytes().first() == Some(&end) {
            return Ok(plain.into());
        }
        let length = plain.len() + self.until(ends).len();
        unescaped(&start[..length], quoting)
    }

    #[inline(always)]
    fn name(&mut self) -> Scanned<&'a str> {
        // With their two low bits set, `<`, `=` and `>` are all `?`.
        let signs = |bytes| are(bytes | u8x16::splat(3), b'?') | are(bytes, b'/');
        Some(self.until(|bytes| are_below(bytes, b'(') | signs(bytes)))
            .filter(|name| !name.is_empty())
            .ok_or(MALFORMED)
    }

    /// Takes the text before the first byte that `stops`, which must be an ASCII one.
    #[inline(always)]
    fn until(&mut self, stops: impl Fn(u8x16) -> u8x16) -> &'a str {
        let (bytes, mut length) = (self.rest.as_bytes(), 0);
        while length < bytes.len() {
            let block = bytes[length..].first_chunk().copied().unwrap_or_else(|| padded(&bytes[length..]));
            let found = stops(u8x16::from_array(block)).to_bitmask();
            if found != 0 {
                length += found.trailing_zeros() as usize;
                break;
            }
            length += block.len();
        }
        let taken;
        (taken, self.rest) = self.rest.split_at(length.min(bytes.len()));
        taken
    }

    /// Passes over white space, and then over `sign` if that is next.
    #[inline(always)]
    fn skips(&mut self, sign: u8) -> bool {
        while let Some(&next) = self.rest.as_bytes().first().filter(|&&next| next == sign || next <= b' ') {
            self.rest = &self.rest[1..];
            if next == sign {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn expect(&mut self, sign: u8) -> Scanned {
        if self.skips(sign) { Ok(()) } else { Err(MALFORMED) }
    }
}

#[inline(always)]
fn are(bytes: u8x16, byte: u8) -> u8x16 {
    bytes.simd_eq(u8x16::splat(byte))
}

#[inline(always)]
fn are_below(bytes: u8x16, byte: u8) -> u8x16 {
    bytes.simd_lt(u8x16::splat(byte))
}

#[cold]
fn padded(last: &[u8]) -> [u8; 16] {
    let mut block = [0; 16];
    block[..last.len()].copy_from_slice(last);
    block
}

/// `text` with its references replaced and its line ends made alike, as XML asks.
#[inline(never)]
fn unescaped(text: &str, quoting: Quoting) -> Scanned<Cow<'_, str>> {
    let (mut chars, mut plain) = (text.chars(), String::with_capacity(text.len()));
    while let Some(each) = chars.next() {
        plain.push(match each {
            '&' if quoting != Quoting::Raw => {
                let reference = chars.as_str().split_once(';');
                let reference = reference.and_then(|(name, after)| Some((referred_to(name)?, after)));
                let (meant, after) = reference.ok_or("an & must be written as &amp;")?;
                chars = after.chars();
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

fn referred_to(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        let named = [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\'')];
        return named.into_iter().find(|each| each.0 == name).map(|each| each.1);
    };
    let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |digits| (digits, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
