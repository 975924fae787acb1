//! Which modules call which. The text says who might; only those are parsed.

use foldhash::HashMap;
use stayput_terraform::{Tree, source};

pub(super) struct Calls<'t> {
    tree: &'t Tree,
    /// For a directory, those whose text holds a relative path to it.
    mentions: HashMap<String, Vec<&'t str>>,
}

impl<'t> Calls<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        let mut mentions = HashMap::<String, Vec<&str>>::default();
        for caller in tree.module_directories() {
            let texts = super::configuration_texts(tree, caller);
            let paths = texts.flat_map(|text| text.split('"')).filter(|it| it.starts_with('.'));
            for called in paths.filter_map(|path| source::join(caller, path)) {
                let callers = mentions.entry(called).or_default();
                if callers.last() != Some(&caller) {
                    callers.push(caller);
                }
            }
        }
        Calls { tree, mentions }
    }

    /// The directories whose modules call this one directly, in order.
    pub fn callers(&self, directory: &str) -> impl Iterator<Item = &'t str> {
        self.mentions.get(directory).into_iter().flatten().copied().filter(move |caller| {
            super::readings(self.tree, caller).any(|module| {
                // A file that does not parse may well hold the call.
                !module.problems.is_empty()
                    || (module.calls())
                        .any(|(_, call)| call.local_source(caller).as_deref() == Some(directory))
            })
        })
    }
}
