//! HCL's native syntax.

use hcl_edit::Span;
use hcl_edit::structure;

use super::{Attribute, Body, Origin, SyntaxError, parse_syntax};

pub(super) fn read(origin: &Origin) -> Result<Body, SyntaxError> {
    parse_syntax(&origin.file, origin.text).map(|body| lower(&body, origin))
}

fn lower(body: &structure::Body, origin: &Origin) -> Body {
    let attributes = body.attributes().map(|attribute| Attribute {
        name: attribute.key.as_str().into(),
        expr: (&attribute.value).into(),
        span: attribute.value.span().unwrap_or_default(),
    });
    let blocks = body.blocks().map(|block| {
        let labels = block.labels.iter().map(|label| label.as_str().into()).collect();
        origin.block(
            &block.ident,
            labels,
            lower(&block.body, origin),
            block.span().unwrap_or_default(),
        )
    });
    Body { attributes: attributes.collect(), blocks: blocks.collect() }
}
