//! The templates, policies and data files that a module reads.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use stayput_terraform::Tree;
use stayput_terraform::config::{Body, Expr, Module};

use super::paths::{self, Scope, UNKNOWN};

/// Whether the text reads any file, and whether it names one outside its own directory.
pub(super) fn may_read(tree: &Tree, directory: &str, outside: bool) -> bool {
    let has = |test: fn(&str) -> bool| super::configuration_texts(tree, directory).any(test);
    let calls = |text: &str| {
        let mut after = text.split("file").skip(1);
        after.any(|rest| rest.trim_start_matches(char::is_alphanumeric).starts_with('('))
    };
    let climbs = |text: &str| {
        text.lines().any(|line| line.contains("../") && !line.trim_start().starts_with("source "))
    };
    has(calls) && (!outside || has(climbs))
}

/// The paths that the module's `file`, `templatefile`, `fileset` and similar calls can name.
pub(super) fn files(tree: &Tree, directory: &str) -> GlobSet {
    let mut globs = GlobSetBuilder::new();
    for module in super::readings(tree, directory) {
        let scope = InModule { module, directory };
        let mut visit = |expr: &Expr| {
            let glob = scope.read_by(expr).map(|glob| GlobBuilder::new(&glob).build());
            if let Some(Ok(glob)) = glob {
                globs.add(glob);
            }
        };
        module.locals.values().for_each(|local| local.walk(&mut visit));
        let others = ["provider", "import"].into_iter().flat_map(|kind| module.blocks(kind));
        for block in module.declared().map(|(_, block)| block).chain(others) {
            walk(&block.body, &mut visit);
        }
    }
    globs.build().unwrap_or_default()
}

fn walk(body: &Body, visit: &mut impl FnMut(&Expr)) {
    body.attributes.iter().for_each(|attribute| attribute.expr.walk(visit));
    body.blocks.iter().for_each(|block| walk(&block.body, visit));
}

struct InModule<'m> {
    module: &'m Module,
    directory: &'m str,
}

impl InModule<'_> {
    fn read_by(&self, expr: &Expr) -> Option<String> {
        let Expr::Call(name, arguments, _) = expr else { return None };
        let first =
            arguments.first().filter(|_| name.starts_with("file") || name == "templatefile");
        let path = paths::resolve(self.directory, &paths::spell(first?, self))?;
        let mut glob = globset::escape(&path);
        if name == "fileset" {
            glob = format!("{glob}/{}", paths::spell(arguments.get(1)?, self));
        }
        // A path of which nothing is known would claim every file beside the module.
        let known = path.strip_prefix(self.directory).unwrap_or(&path).trim_matches([UNKNOWN, '/']);
        (name == "fileset" || !known.is_empty())
            .then(|| glob.trim_start_matches("./").replace(UNKNOWN, "*"))
    }
}

impl Scope for InModule<'_> {
    fn local(&self, name: &str) -> Option<&Expr> {
        self.module.locals.get(name)
    }

    fn place(&self, expr: &Expr) -> Option<String> {
        match expr.as_literal_reference()?.as_str() {
            "path.module" | "path.root" | "path.cwd" => Some(paths::absolute(self.directory)),
            other => Some(self.module.get(other)?.body.get("default")?.as_text()?.to_owned()),
        }
    }
}
