//! Follows symbolic links inside a repository that is known only by its listing.

use std::collections::BTreeMap;

use crate::Tree;

/// As many as Linux follows.
const MAX_HOPS: usize = 40;

/// A repository's files, each with whatever gets its content, and its links, each with its target.
pub struct Listing<T> {
    pub files: BTreeMap<String, T>,
    pub links: BTreeMap<String, String>,
}

/// A file that the analysis reads.
pub struct Wanted<'l, T> {
    pub path: String,
    pub content: &'l T,
    /// Whether the path goes through a link.
    pub linked: bool,
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Listing { files: BTreeMap::new(), links: BTreeMap::new() }
    }
}

impl<T> Listing<T> {
    /// The wanted files under their own paths, then under those of links.
    pub fn wanted(&self) -> impl Iterator<Item = Wanted<'_, T>> {
        let plain = self.files.iter().filter(|(path, _)| Tree::wants(path));
        let plain =
            plain.map(|(path, content)| Wanted { path: path.clone(), content, linked: false });
        let aliases = self.links.keys().flat_map(|link| self.paths_through(link));
        plain.chain(aliases.filter(|path| Tree::wants(path)).filter_map(|path| {
            let content = self.files.get(&self.resolve(&path)?)?;
            Some(Wanted { path, content, linked: true })
        }))
    }

    /// The link's own path and, if it leads to a directory other than one above it, those beneath.
    fn paths_through(&self, link: &str) -> Vec<String> {
        let mut paths = vec![link.to_owned()];
        let directory = self.resolve(link).map(|target| format!("{target}/"));
        if let Some(directory) = directory.filter(|directory| !link.starts_with(directory)) {
            let inside = beneath(&self.files, &directory).chain(beneath(&self.links, &directory));
            paths.extend(inside.map(|rest| format!("{link}/{rest}")));
        }
        paths
    }

    /// `None` for a loop, or a path that leaves the repository.
    fn resolve(&self, path: &str) -> Option<String> {
        let mut pending: Vec<_> = path.rsplit('/').collect();
        let (mut reached, mut hops) = (Vec::new(), 0);
        while let Some(part) = pending.pop() {
            match part {
                "" | "." => {}
                ".." => drop(reached.pop()?),
                name => {
                    reached.push(name);
                    if let Some(target) = self.links.get(&reached.join("/")) {
                        hops += 1;
                        if hops > MAX_HOPS || target.starts_with('/') {
                            return None;
                        }
                        reached.pop();
                        pending.extend(target.rsplit('/'));
                    }
                }
            }
        }
        Some(reached.join("/"))
    }
}

fn beneath<'m, T>(
    paths: &'m BTreeMap<String, T>,
    directory: &'m str,
) -> impl Iterator<Item = &'m str> {
    paths.range(directory.to_owned()..).map_while(move |(path, _)| path.strip_prefix(directory))
}
