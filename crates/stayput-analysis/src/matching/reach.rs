//! Where a reference that cannot be followed may lead, as through a remote module's locals.
//!
//! Its value is unknown, so it comes from something new: in its own module, or passed into that.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;
use stayput_terraform::Step;

use super::population::{Node, Population};
use crate::eval::Evaluator;

/// A stack's number, a module instance in it, and a type.
type Group<'a> = (usize, &'a [Step], usize);

#[derive(Default)]
pub struct Reach<'a> {
    /// The new nodes in each module instance and below it.
    members: HashMap<Group<'a>, Rc<[usize]>>,
    /// Where the arguments of a module instance refer to further ones: those and the members.
    passed_in: HashMap<Group<'a>, Rc<[usize]>>,
}

impl<'a> Reach<'a> {
    /// The alternatives among the new nodes of one type. None is empty.
    pub fn targets(
        &mut self,
        population: &Population<'a>,
        from: &Node<'a>,
        kind: usize,
        evaluator: &mut Evaluator<'a>,
    ) -> impl Iterator<Item = Rc<[usize]>> + use<> {
        if self.members.is_empty() {
            self.members = members(population);
        }
        let (stack, module) = (population.stack(from.id), from.address.parent());
        let group = |kind| (stack.index, module, kind);
        let own = self.members.get(&group(kind)).cloned().unwrap_or_default();
        let passed_in = self.passed_in.entry(group(kind)).or_insert_with(|| {
            let links = evaluator.origin_of_arguments(module).unwrap_or_default().links;
            let changes = links.iter().flat_map(|link| link.targets.iter());
            let nodes = changes.filter_map(|&change| population.new_by_id.get(&stack.id(change)));
            let nodes = nodes.copied().filter(|&new| population.news[new].kind == kind);
            // Beside its own, what is passed in is only one of the possibilities.
            let all = BTreeSet::from_iter(nodes.chain(own.iter().copied()));
            if all.len() > own.len() { all.into_iter().collect() } else { Rc::default() }
        });
        // Two blocks with as many instances are nearly always indexed alike.
        let in_step = || {
            let [first, last] = [own.first()?, own.last()?].map(|&it| population.news[it].address);
            let is_parallel = first.same_block(last)
                && from.address.key().is_some()
                && self.members[&group(from.kind)].len() == own.len();
            let twin = is_parallel.then(|| stack.at(&first.with_key(from.address.key().cloned())));
            Some(Rc::from([*population.new_by_id.get(&twin??)?]))
        };
        [in_step().unwrap_or(own), passed_in.clone()].into_iter().filter(|it| !it.is_empty())
    }
}

fn members<'a>(population: &Population<'a>) -> HashMap<Group<'a>, Rc<[usize]>> {
    let mut members: HashMap<Group, Vec<usize>> = HashMap::default();
    for (new, node) in population.news.iter().enumerate() {
        for depth in 0..node.address.len() {
            members
                .entry((node.id.stack, &node.address[..depth], node.kind))
                .or_default()
                .push(new);
        }
    }
    members.into_iter().map(|(group, nodes)| (group, nodes.into())).collect()
}
