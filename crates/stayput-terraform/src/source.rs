//! The files of a repository that matter to Terraform, at one commit.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::config::Module;
use crate::plan::Tool;

/// Where a repository keeps its settings.
pub const SETTINGS_PATH: &str = ".github/stayput.yml";

/// Paths are relative to the top of the repository and use `/`. The top directory is `.`.
/// A directory is parsed the first time that its module is asked for.
#[derive(Default)]
pub struct Tree {
    directories: BTreeMap<String, Directory>,
}

#[derive(Default)]
struct Directory {
    files: BTreeMap<String, File>,
    /// As Terraform and as OpenTofu read it.
    modules: [OnceLock<Module>; 2],
}

#[derive(PartialEq)]
pub struct File {
    pub path: String,
    pub text: String,
    /// False for a link, and if the bytes were not UTF-8, so that writing `text` back would change them.
    pub editable: bool,
}

impl Tree {
    /// Whether the analysis reads the file at this path. Callers leave all others out.
    pub fn wants(path: &str) -> bool {
        let (directory, name) = split(path);
        let is_input = is_configuration(name) || is_var_file(name) || name.ends_with(".hcl");
        path == SETTINGS_PATH || (is_input && !directory.split('/').any(Tree::skips_directory))
    }

    /// Whether a directory of this name holds only caches and vendored copies.
    pub fn skips_directory(name: &str) -> bool {
        matches!(name, ".git" | ".terraform" | ".terragrunt-cache" | "node_modules")
    }

    pub fn insert(&mut self, path: &str, bytes: Vec<u8>) {
        let (text, editable) = match String::from_utf8(bytes) {
            Ok(text) => (text, true),
            Err(error) => (encoding_rs::UTF_8.decode(error.as_bytes()).0.into_owned(), false),
        };
        let (directory, name) = split(path);
        let directory = self.directories.entry(directory.to_owned()).or_default();
        directory.files.insert(name.to_owned(), File { path: path.to_owned(), text, editable });
        directory.modules = Default::default();
    }

    /// Adds a file that is reached through a symbolic link, which is read but never edited.
    pub fn insert_linked(&mut self, path: &str, bytes: Vec<u8>) {
        self.insert(path, bytes);
        let (directory, name) = split(path);
        let file =
            self.directories.get_mut(directory).and_then(|directory| directory.files.get_mut(name));
        file.into_iter().for_each(|file| file.editable = false);
    }

    pub fn file(&self, path: &str) -> Option<&File> {
        let (directory, name) = split(path);
        self.directories.get(directory)?.files.get(name)
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        self.file(path).map(|file| file.text.as_str())
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.directories.values().flat_map(|directory| directory.files.values())
    }

    /// The files directly in a directory, by name.
    pub fn files_in(&self, directory: &str) -> impl Iterator<Item = &File> + use<'_> {
        self.directories.get(directory).into_iter().flat_map(|directory| directory.files.values())
    }

    /// The files in a directory and in all below it.
    pub fn files_below(&self, directory: &str) -> impl Iterator<Item = &File> + use<'_> {
        let prefix = if directory == "." { String::new() } else { format!("{directory}/") };
        let own = self.directories.get(directory).filter(|_| !prefix.is_empty());
        let below = self.directories.range(prefix.clone()..);
        let below = below.take_while(move |(path, _)| path.starts_with(&prefix)).map(|(_, it)| it);
        own.into_iter().chain(below).flat_map(|directory| directory.files.values())
    }

    /// The directories that hold a module, in order.
    pub fn module_directories(&self) -> impl Iterator<Item = &str> {
        self.directories
            .iter()
            .filter(|(_, directory)| directory.has_module())
            .map(|(path, _)| path.as_str())
    }

    /// The module in a directory. OpenTofu ignores `x.tf` beside `x.tofu`; Terraform ignores `.tofu`.
    pub fn module(&self, directory: &str, tool: Tool) -> Option<&Module> {
        let Directory { files, modules } =
            self.directories.get(directory).filter(|it| it.has_module())?;
        let is_tofu = |name: &str| name.ends_with(".tofu") || name.ends_with(".tofu.json");
        let tofu = tool == Tool::OpenTofu && files.keys().any(|name| is_tofu(name));
        let is_read = |name: &str| match is_tofu(name) {
            true => tofu,
            false => !(tofu && files.contains_key(&tofu_twin(name))),
        };
        let read = files
            .iter()
            .filter(|(name, _)| is_configuration(name) && is_read(name))
            .map(|(_, file)| file);
        Some(modules[usize::from(tofu)].get_or_init(|| Module::read(read)))
    }

    /// Whether a directory has the same files, byte for byte, in both trees.
    pub fn same_directory(&self, other: &Tree, directory: &str) -> bool {
        self.files_in(directory).eq(other.files_in(directory))
    }
}

impl<P: AsRef<str>, B: Into<Vec<u8>>> FromIterator<(P, B)> for Tree {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let mut tree = Tree::default();
        files.into_iter().for_each(|(path, bytes)| tree.insert(path.as_ref(), bytes.into()));
        tree
    }
}

impl Directory {
    fn has_module(&self) -> bool {
        self.files.keys().any(|name| is_configuration(name))
    }
}

/// Whether a file of this name is part of its directory's module.
pub fn is_configuration(name: &str) -> bool {
    !name.starts_with('.')
        && [".tf", ".tf.json", ".tofu", ".tofu.json"].iter().any(|it| name.ends_with(it))
}

pub fn is_var_file(path: &str) -> bool {
    path.ends_with(".tfvars") || path.ends_with(".tfvars.json")
}

/// Where a root's own file of this name comes among those that Terraform loads by itself, the
/// winner last. `None` for one that takes `-var-file`.
pub fn load_order(name: &str) -> Option<(bool, &str)> {
    let stem = name.trim_end_matches(".json");
    let is_auto = stem.ends_with(".auto.tfvars");
    (is_auto || stem == "terraform.tfvars").then_some((is_auto, name))
}

/// Whether the file's blocks are merged into others. It may not hold `moved`, `removed` or `import`.
pub fn is_override(path: &str) -> bool {
    let name = split(path).1.trim_end_matches(".json");
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem == "override" || stem.ends_with("_override")
}

/// The name of the file that hides a `.tf` or `.tf.json` file from OpenTofu.
pub fn tofu_twin(name: &str) -> String {
    match name.strip_suffix(".tf.json") {
        Some(stem) => format!("{stem}.tofu.json"),
        None => format!("{}.tofu", name.trim_end_matches(".tf")),
    }
}

/// A path's directory and file name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or((".", path))
}

/// Follows a relative path from a directory. `None` if it leaves the repository.
pub fn join(directory: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in directory.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(if parts.is_empty() { ".".to_owned() } else { parts.join("/") })
}
