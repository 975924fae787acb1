//! The paths that expressions spell, as far as the source tells.

use stayput_terraform::config::{Access, Expr};
use stayput_terraform::source;

/// Stands for a part that only a run would know.
pub(super) const UNKNOWN: char = '\u{1}';
/// Stands for the top of the repository, at the start of an absolute path.
const TOP: char = '\0';
/// Locals can refer to each other without end.
const MAX_STEPS: usize = 64;

/// What names mean where an expression is written.
pub(super) trait Scope {
    fn local(&self, name: &str) -> Option<&Expr>;
    /// A reference or a call that stands for a place, such as `path.module`.
    fn place(&self, expr: &Expr) -> Option<String>;
}

/// The expression's text, with [`UNKNOWN`] for each part that cannot be told.
pub(super) fn spell(expr: &Expr, scope: &impl Scope) -> String {
    spell_within(expr, scope, &mut { MAX_STEPS })
}

fn spell_within(expr: &Expr, scope: &impl Scope, steps: &mut usize) -> String {
    let Some(left) = steps.checked_sub(1) else { return UNKNOWN.into() };
    *steps = left;
    let mut inner = |expr| spell_within(expr, scope, steps);
    let text = match expr {
        Expr::Text(text) => Some(text.to_string()),
        Expr::Template(parts) => Some(parts.iter().map(inner).collect()),
        Expr::Reference(root, path) if root == "local" => match path.as_slice() {
            [Access::Attribute(name)] => scope.local(name).map(inner),
            _ => None,
        },
        Expr::Call(name, arguments, _) => match (name.as_str(), arguments.as_slice()) {
            ("abspath" | "pathexpand", [path]) => Some(inner(path)),
            ("dirname", [path]) => Some(source::split(&inner(path)).0.to_owned()),
            ("basename", [path]) => Some(source::split(&inner(path)).1.to_owned()),
            ("format", [format, values @ ..]) => Some(
                values.iter().fold(inner(format), |text, it| text.replacen("%s", &inner(it), 1)),
            ),
            _ => scope.place(expr),
        },
        _ => scope.place(expr),
    };
    text.unwrap_or_else(|| UNKNOWN.into())
}

/// A path of the repository, as the value of an expression.
pub(super) fn absolute(path: &str) -> String {
    format!("{TOP}/{path}")
}

/// The path in the repository that a spelt path leads to from a directory.
pub(super) fn resolve(directory: &str, spelt: &str) -> Option<String> {
    match spelt.strip_prefix(TOP) {
        Some(from_top) => source::join(".", from_top),
        None if spelt.starts_with(['/', '~']) => None,
        None => source::join(directory, spelt),
    }
}

/// A directory and those above it, ending with `.`.
pub(crate) fn ancestors(directory: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(directory), |&it| (it != ".").then(|| source::split(it).0))
}

/// The way from one directory to another.
pub(super) fn relative(from: &str, to: &str) -> String {
    let [from, to] = [from, to].map(|it| Vec::from_iter(it.split('/').filter(|part| *part != ".")));
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let way = [&vec![".."; from.len() - shared], &to[shared..]].concat();
    if way.is_empty() { ".".to_owned() } else { way.join("/") }
}
