//! Parses valid Terraform that hcl-edit refuses, such as an object with a repeated key, by masking
//! the expression that it stops at. Masks keep every byte offset, so spans stay true.

use std::borrow::Cow;
use std::ops::Range;

use hcl_edit::structure::Body;

use super::SyntaxError;

/// Each mask costs another parse of the file.
const MAX_MASKS: usize = 16;

/// A file's syntax tree. Its spans index `text`; never print the tree itself, which loses comments.
pub fn parse_syntax(path: &str, text: &str) -> Result<Body, SyntaxError> {
    let mut masked = match text.strip_prefix('\u{feff}') {
        Some(rest) => Cow::Owned(format!("   {rest}")),
        None => Cow::Borrowed(text),
    };
    let mut masks = 0;
    loop {
        let error = match hcl_edit::parser::parse_body(&masked) {
            Ok(body) => return Ok(body),
            Err(error) => error,
        };
        let offset = error.location().offset().min(text.len());
        let Some(span) = (masks < MAX_MASKS).then(|| expression_at(&masked, offset)).flatten()
        else {
            let line = text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count() + 1;
            let message = error.message().lines().next().unwrap_or("invalid syntax").to_owned();
            return Err(SyntaxError { file: path.to_owned(), line, message });
        };
        // One long name evaluates to an unknown value, and spans exactly what it replaces.
        masked.to_mut().replace_range(span.clone(), &"_".repeat(span.len()));
        masks += 1;
    }
}

/// The value of the attribute around an offset, if tree-sitter finds the whole file valid.
fn expression_at(text: &str, offset: usize) -> Option<Range<usize>> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&tree_sitter_hcl::LANGUAGE.into()).ok()?;
    let tree = parser.parse(text, None).filter(|tree| !tree.root_node().has_error())?;
    let mut node = tree.root_node();
    while node.kind() != "attribute" {
        node = node
            .named_children(&mut node.walk())
            .find(|child| child.byte_range().contains(&offset))?;
    }
    let span = node
        .named_children(&mut node.walk())
        .find(|child| child.kind() == "expression")?
        .byte_range();
    text.get(span.clone())?.bytes().any(|byte| byte != b'_').then_some(span)
}
