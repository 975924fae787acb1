//! What each recipe moves, and how.

mod aws_iam_role;
mod aws_s3;

use super::operations::Operation;

pub static RECIPES: [&Recipe; 2] = [&aws_s3::RECIPE, &aws_iam_role::RECIPE];

pub struct Recipe {
    pub name: &'static str,
    pub summary: &'static str,
    /// What behaves differently afterwards.
    pub caveat: Option<&'static str>,
    /// The type that is split.
    pub(super) parent: &'static str,
    /// The argument by which a child names its parent, and the parent's attribute that it is given.
    pub(super) link: (&'static str, &'static str),
    /// The parent's arguments that its children need too.
    pub(super) inherited: &'static [&'static str],
    pub(super) children: &'static [Child],
}

/// A type that takes over some of the parent's arguments.
pub(super) struct Child {
    pub kind: &'static str,
    pub arguments: &'static [&'static str],
    pub spread: Spread,
    pub operations: &'static [Operation],
    /// The parent's attributes that it has now, with their new names.
    pub references: &'static [(&'static str, &'static str)],
    /// An earlier child that must be applied first.
    pub after: Option<&'static str>,
}

/// How many resources the arguments become.
pub(super) enum Spread {
    Together,
    /// One for each block, which this argument of it names.
    PerBlock {
        key: &'static str,
    },
    /// One for each item of a list, as this argument.
    PerItem {
        argument: &'static str,
    },
}

impl Recipe {
    pub fn named(name: &str) -> Option<&'static Recipe> {
        RECIPES.into_iter().find(|recipe| recipe.name == name)
    }

    pub(super) fn moves(&self, argument: &str) -> bool {
        self.children.iter().any(|child| child.arguments.contains(&argument))
    }
}

const fn child(
    kind: &'static str,
    arguments: &'static [&'static str],
    operations: &'static [Operation],
) -> Child {
    Child { kind, arguments, spread: Spread::Together, operations, references: &[], after: None }
}
