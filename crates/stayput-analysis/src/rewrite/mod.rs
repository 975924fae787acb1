//! Source rewrites for providers' splits: arguments of one resource become resources of their own.
//!
//! A [`Recipe`] is a table of operations. They edit pieces of the source's own text, so that
//! comments and expressions arrive as they were written.

mod children;
mod expression;
mod instances;
mod layout;
mod module;
mod node;
mod operations;
mod presence;
mod recipes;
mod references;
mod remainder;
mod resource;
mod tokens;

use rayon::prelude::*;
use stayput_terraform::Tree;
use stayput_terraform::config::SyntaxError;
use stayput_terraform::source::{is_configuration, split};

pub use recipes::{RECIPES, Recipe};

use crate::Edit;
use module::Parsed;

/// Only the edits hold attributes' values.
#[derive(Default)]
pub struct Outcome {
    pub edits: Vec<Edit>,
    pub converted: Vec<Converted>,
    pub left: Vec<Left>,
}

/// A resource that was split. `line` is where it was before.
#[derive(Debug)]
pub struct Converted {
    pub file: String,
    pub line: usize,
    pub address: String,
    /// The type of each new resource.
    pub into: Vec<&'static str>,
}

/// A resource, or a reference to one, that was left as it is.
#[derive(Debug)]
pub struct Left {
    pub file: String,
    pub line: usize,
    pub address: String,
    pub reason: String,
}

/// Why a resource cannot be converted.
struct Refusal {
    /// Where in its file the cause is, if that is known.
    offset: Option<usize>,
    reason: String,
}

/// Applies a recipe to every module in the tree. Any file that does not parse stops all of it.
pub fn rewrite(tree: &Tree, recipe: &'static Recipe) -> Result<Outcome, Vec<SyntaxError>> {
    let rewrite_module = |directory: &&str| {
        let files = tree.files_in(directory).filter(|file| is_configuration(split(&file.path).1));
        let files: Vec<_> = files.collect();
        let (parsed, errors): (Vec<_>, Vec<_>) = files.into_par_iter().partition_map(|file| {
            Parsed::read(file).map_or_else(rayon::iter::Either::Right, rayon::iter::Either::Left)
        });
        if errors.is_empty() { Ok(module::rewrite(recipe, &parsed)) } else { Err(errors) }
    };
    let directories: Vec<_> = tree.module_directories().collect();
    let (mut whole, mut errors) = (Outcome::default(), Vec::new());
    for result in directories.par_iter().map(rewrite_module).collect::<Vec<_>>() {
        match result {
            Ok(outcome) => {
                whole.edits.extend(outcome.edits);
                whole.converted.extend(outcome.converted);
                whole.left.extend(outcome.left);
            }
            Err(more) => errors.extend(more),
        }
    }
    if errors.is_empty() { Ok(whole) } else { Err(errors) }
}

impl Refusal {
    fn at(offset: Option<usize>, reason: impl Into<String>) -> Self {
        Refusal { offset, reason: reason.into() }
    }

    fn or_at(self, offset: Option<usize>) -> Self {
        Refusal { offset: self.offset.or(offset), ..self }
    }
}

#[cfg(test)]
mod tests;
