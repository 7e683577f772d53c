//! XML as a stream of elements and text. No entity that a document defines is ever expanded.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::questions::limits;
use crate::questions::lines::LineCounter;
use crate::storage::ParseError;

/// One step through a document.
pub enum XmlNode<'a> {
    Open(Element<'a>),
    Text(Cow<'a, str>),
    /// The end of the element that was last opened.
    Close,
}

/// An opening tag.
pub struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    /// Its name without a prefix, which each program chooses for itself.
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The value of an attribute with any prefix, which is empty if there is none.
    pub fn value(&self, name: &str) -> String {
        let mut all = self.0.attributes();
        let found = all
            .with_checks(false)
            .flatten()
            .find(|found| found.key.local_name().into_inner() == name);
        let value = found.and_then(|found| found.normalized_value(XmlVersion::Implicit1_0).ok());
        value.unwrap_or_default().into_owned()
    }
}

/// A document that is being read.
pub struct Document<'a> {
    reader: Reader<&'a [u8]>,
    lines: LineCounter<'a>,
    depth: usize,
}

impl<'a> Document<'a> {
    /// Starts at the top of a text.
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, lines: LineCounter::new(text), depth: 0 }
    }

    /// The line on which the last node ends.
    pub fn line(&mut self) -> usize {
        self.lines.line_at(self.reader.buffer_position() as usize)
    }

    /// The next node, or nothing at the end of the text.
    pub fn next(&mut self) -> Result<Option<XmlNode<'a>>, ParseError> {
        loop {
            let event = self.reader.read_event().map_err(|error| {
                let line = self.lines.line_at(self.reader.error_position() as usize);
                ParseError::at(line, format!("is not valid XML: {error}"))
            })?;
            return Ok(Some(match event {
                Event::Start(start) => {
                    self.depth += 1;
                    limits::MAX_NESTING.check(self.depth)?;
                    XmlNode::Open(Element(start))
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    XmlNode::Close
                }
                Event::Text(text) => XmlNode::Text(text.into_inner()),
                Event::CData(text) => XmlNode::Text(text.into_inner()),
                Event::GeneralRef(name) => {
                    XmlNode::Text(htmlize::unescape(format!("&{};", name.into_inner())))
                }
                Event::Eof if self.depth == 0 => return Ok(None),
                Event::Eof => {
                    let cause = "is not valid XML: it ends before its elements are closed";
                    return Err(ParseError::at(self.line(), cause));
                }
                _ => continue,
            }));
        }
    }

    /// The next opening tag at any depth, or nothing at the end of the text.
    pub fn next_element(&mut self) -> Result<Option<Element<'a>>, ParseError> {
        while let Some(node) = self.next()? {
            if let XmlNode::Open(element) = node {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// The next child of the open element, or nothing once that has been closed.
    ///
    /// Each child has to be read to its end, or skipped, before the next is asked for.
    pub fn child(&mut self) -> Result<Option<Element<'a>>, ParseError> {
        loop {
            match self.next()? {
                Some(XmlNode::Open(element)) => return Ok(Some(element)),
                Some(XmlNode::Text(_)) => {}
                Some(XmlNode::Close) | None => return Ok(None),
            }
        }
    }

    /// Reads to the end of the open element.
    pub fn skip(&mut self) -> Result<(), ParseError> {
        while self.child()?.is_some() {
            self.skip()?;
        }
        Ok(())
    }

    /// Reads to the end of the open element, and gives its text with any tags that are in it.
    pub fn content(&mut self) -> Result<String, ParseError> {
        let mut text = String::new();
        loop {
            match self.next()? {
                Some(XmlNode::Text(piece)) => text += &piece,
                Some(XmlNode::Open(inner)) => {
                    text += &format!("<{}>{}</{}>", &*inner.0, self.content()?, inner.0.name().0);
                }
                Some(XmlNode::Close) | None => return Ok(text),
            }
        }
    }
}
