//! The Terraform files of a git revision, through the `git` program.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, ensure};
use stayput_terraform::Tree;
use stayput_terraform::input::Listing;

const LINK_MODE: &str = "120000";

/// The commit where the checked-out branch left a revision, if that revision has moved on since.
pub fn fork_point(repo: &Path, revision: &str) -> Option<String> {
    let line = |arguments| git(repo, arguments, "").ok().map(|out| text(&out).trim().to_owned());
    let commit = format!("{revision}^{{commit}}");
    let (fork, tip) = (
        ["merge-base", "--end-of-options", revision, "HEAD"],
        ["rev-parse", "--verify", "--end-of-options", &commit],
    );
    let (fork, tip) = rayon::join(|| line(&fork), || line(&tip));
    fork.filter(|fork| Some(fork) != tip.as_ref())
}

/// The part of a revision that lies under `repo`. `head`, if given, must be what is on disk there:
/// it supplies the files that have not changed.
pub fn read_revision(repo: &Path, revision: &str, head: Option<&Tree>) -> anyhow::Result<Tree> {
    let compare =
        ["diff-index", "--name-only", "--relative", "-z", "--end-of-options", revision, "--"];
    let (entries, changed) = rayon::join(
        || git(repo, &["ls-tree", "-rz", "--end-of-options", revision], ""),
        || head.and_then(|_| git(repo, &compare, "").ok()),
    );
    // Before the first commit, HEAD names a branch that does not exist yet.
    let is_unborn = || revision == "HEAD" && git(repo, &["symbolic-ref", "HEAD"], "").is_ok();
    if entries.is_err() && is_unborn() {
        return Ok(Tree::default());
    }
    let entries = entries.with_context(|| {
        format!("{revision} is neither a directory nor a revision that git has fetched")
    })?;
    let (entries, changed) = (text(&entries), changed.as_deref().map(text));
    let changed: Option<HashSet<_>> = changed.as_ref().map(|paths| paths.split('\0').collect());
    let listing = list(repo, &entries)?;
    let unchanged = |path: &str| {
        let file = head?.file(path).filter(|file| file.editable)?;
        (!changed.as_ref()?.contains(path)).then_some(file.text.as_bytes())
    };
    let wanted: Vec<_> = listing.wanted().collect();
    let lacking = wanted.iter().filter(|file| file.linked || unchanged(&file.path).is_none());
    let blobs = blobs(repo, lacking.map(|file| *file.content).collect())?;
    let mut tree = Tree::default();
    for file in &wanted {
        match unchanged(&file.path) {
            _ if file.linked => tree.insert_linked(&file.path, blobs[file.content].clone()),
            Some(bytes) => tree.insert(&file.path, bytes.to_vec()),
            None => {
                let on_disk = head.and_then(|head| head.text(&file.path));
                tree.insert(&file.path, as_checked_out(&blobs[file.content], on_disk));
            }
        }
    }
    // A link that leaves the listing is taken to lead to what it does now.
    for path in listing.links.keys() {
        if let (None, Some(file)) = (tree.file(path), head.and_then(|head| head.file(path))) {
            tree.insert_linked(path, file.text.clone().into_bytes());
        }
    }
    if let Some(head) = head {
        add_submodules(repo, &entries, head, &mut tree);
    }
    Ok(tree)
}

/// Git may store LF where it checks out CRLF, and every heredoc would then seem to have changed.
fn as_checked_out(stored: &[u8], on_disk: Option<&str>) -> Vec<u8> {
    match str::from_utf8(stored) {
        Ok(text) if on_disk.is_some_and(|it| it.contains("\r\n")) && !text.contains('\r') => {
            text.replace('\n', "\r\n").into_bytes()
        }
        _ => stored.to_vec(),
    }
}

/// Adds those that are checked out. One whose old commit is not fetched is taken to be unchanged.
fn add_submodules(repo: &Path, entries: &str, head: &Tree, tree: &mut Tree) {
    for (about, path) in split_entries(entries) {
        let Some((_, commit)) = about.split_once(" commit ") else { continue };
        if head.files_below(path).next().is_none() {
            continue;
        }
        match read_revision(&repo.join(path), commit, None) {
            Ok(old) => old.files().for_each(|file| {
                tree.insert(&format!("{path}/{}", file.path), file.text.clone().into_bytes());
            }),
            Err(_) => (head.files_below(path))
                .for_each(|file| tree.insert(&file.path, file.text.clone().into_bytes())),
        }
    }
}

/// The entries of `ls-tree`, which are `MODE TYPE ID<tab>PATH`.
fn split_entries(entries: &str) -> impl Iterator<Item = (&str, &str)> {
    entries.split('\0').filter_map(|entry| entry.split_once('\t'))
}

fn list<'e>(repo: &Path, entries: &'e str) -> anyhow::Result<Listing<&'e str>> {
    let (mut listing, mut links) = (Listing::default(), Vec::new());
    for (about, path) in split_entries(entries) {
        match about.split_once(" blob ") {
            Some((LINK_MODE, id)) => links.push((path, id)),
            Some((_, id)) => drop(listing.files.insert(path.to_owned(), id)),
            None => {}
        }
    }
    let targets = blobs(repo, links.iter().map(|(_, id)| *id).collect())?;
    listing.links.extend(links.iter().map(|(path, id)| (path.to_string(), text(&targets[id]))));
    Ok(listing)
}

fn blobs<'i>(repo: &Path, ids: BTreeSet<&'i str>) -> anyhow::Result<HashMap<&'i str, Vec<u8>>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let request: String = ids.iter().flat_map(|id| [id, "\n"]).collect();
    let answer = git(repo, &["cat-file", "--batch=%(objectsize)", "--buffer"], &request)?;
    let mut rest = answer.as_slice();
    let mut next = || {
        let (size, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
        let (bytes, after) = after[1..].split_at_checked(text(size).parse().ok()?)?;
        rest = after.get(1..)?;
        Some(bytes.to_vec())
    };
    let blob = |id| Ok((id, next().with_context(|| format!("git lacks the object {id}"))?));
    ids.into_iter().map(blob).collect()
}

fn git(repo: &Path, arguments: &[&str], input: &str) -> anyhow::Result<Vec<u8>> {
    let mut command = Command::new("git");
    // A hook is given these for the top of the work tree, where they would hide a subdirectory.
    command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    command.arg("-C").arg(repo).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().context("cannot run git")?;
    let stdin = child.stdin.take();
    let output = thread::scope(|scope| {
        // If git stops reading, its exit status says why.
        scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        child.wait_with_output()
    })?;
    ensure!(output.status.success(), "{}", text(&output.stderr).trim());
    Ok(output.stdout)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
