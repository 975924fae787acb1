//! The pull requests that the benchmark times. Labels and keys are random, so they give no pair away.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{Block, Configuration, Instance, PullRequest, Repetition, Root};

const QUEUE: &str = "aws_sqs_queue";
const TEAMS: [&str; 5] = ["checkout", "finance", "logistics", "media", "security"];
const FEW: usize = 5;

pub type Shape = fn(&mut Generator, usize) -> PullRequest;

pub struct Generator(StdRng);

fn block(
    kind: &'static str,
    label: &str,
    repetition: Repetition,
    instances: Vec<Instance>,
) -> Block {
    Block { kind, label: label.into(), repetition, instances, links: Vec::new() }
}

fn root(dir: &str, base: Vec<Block>, head: Vec<Block>) -> Root {
    let [base, head] = [base, head].map(|blocks| Configuration { blocks, moved: Vec::new() });
    Root { dir: dir.into(), base, head }
}

fn one_root(base: Vec<Block>, head: Vec<Block>, rules: &'static [&'static str]) -> PullRequest {
    PullRequest { roots: vec![root("infra", base, head)], rules }
}

fn one_table(
    kind: &'static str,
    base: Vec<Instance>,
    head: Vec<Instance>,
    rules: &'static [&'static str],
) -> PullRequest {
    let [base, head] =
        [base, head].map(|rows| vec![block(kind, "this", Repetition::ForEach, rows)]);
    one_root(base, head, rules)
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    fn word(&mut self) -> String {
        format!("k{:012x}", self.0.random::<u64>() >> 16)
    }

    fn instance(&mut self, arguments: Value) -> Instance {
        let Value::Object(arguments) = arguments else { unreachable!("arguments are an object") };
        Instance { key: self.word(), serial: self.0.random(), arguments }
    }

    fn queues(&mut self, count: usize) -> Vec<Instance> {
        let estate = self.word();
        let queue = |number| {
            let service = format!("{estate}-{}", number / 8);
            let tags = json!({ "Environment": "production", "Service": service, "Team": TEAMS.choose(&mut self.0) });
            self.instance(json!({ "name": format!("{service}-jobs-{}", number % 8), "tags": tags }))
        };
        (0..count).map(queue).collect()
    }

    fn queue_blocks(&mut self, count: usize) -> Vec<Block> {
        let single =
            |queue: Instance| block(QUEUE, &queue.key.clone(), Repetition::Once, vec![queue]);
        self.queues(count).into_iter().map(single).collect()
    }

    fn rekeyed(&mut self, instances: &[Instance]) -> Vec<Instance> {
        instances.iter().map(|instance| Instance { key: self.word(), ..instance.clone() }).collect()
    }

    /// The same blocks, the first `count` of them under new labels.
    fn relabelled(&mut self, blocks: &[Block], count: usize) -> Vec<Block> {
        let mut blocks = blocks.to_vec();
        blocks.iter_mut().take(count).for_each(|block| block.label = self.word());
        blocks
    }

    fn rekeyed_table(&mut self, kind: &'static str, base: Vec<Instance>) -> PullRequest {
        let head = self.rekeyed(&base);
        one_table(kind, base, head, &["key-change"])
    }

    /// Every queue gets another key.
    pub fn rekey(&mut self, size: usize) -> PullRequest {
        let queues = self.queues(size);
        self.rekeyed_table(QUEUE, queues)
    }

    /// Every queue gets another key and another tag, so no pair is equal throughout.
    pub fn edited(&mut self, size: usize) -> PullRequest {
        let mut pull = self.rekey(size);
        for queue in &mut pull.roots[0].head.blocks[0].instances {
            queue.arguments["tags"]["Environment"] = "prod".into();
        }
        pull
    }

    /// Every queue has a block of its own, and every block another label.
    pub fn blocks(&mut self, size: usize) -> PullRequest {
        let base = self.queue_blocks(size);
        let mut head = self.relabelled(&base, size);
        head.shuffle(&mut self.0);
        one_root(base, head, &["missed-move"])
    }

    /// A keyed module call is renamed. Each instance is a network of ten objects, three of them nameless.
    pub fn module(&mut self, size: usize) -> PullRequest {
        let mut each_network =
            |kind, label: &str, links, arguments: &dyn Fn(&str, &str) -> Value| {
                let network = |number: usize| {
                    let (key, prefix) = (
                        format!("tenant-{number}"),
                        format!("10.{}.{}", number / 256, number % 256),
                    );
                    let instance = self.instance(arguments(&key, &prefix));
                    Instance { key, ..instance }
                };
                Block {
                    links,
                    ..block(
                        kind,
                        label,
                        Repetition::Module("network"),
                        (0..size / 10).map(network).collect(),
                    )
                }
            };
        let vpc = |name: &str, prefix: &str| json!({ "cidr_block": format!("{prefix}.0/24"), "tags": { "Name": name } });
        let mut base = vec![each_network("aws_vpc", "this", Vec::new(), &vpc)];
        for (zone, offset) in [("a", 0), ("b", 64), ("c", 128)] {
            let in_vpc = || vec![("vpc_id", "aws_vpc.this".to_owned())];
            let tags = |name: &str| json!({ "Name": format!("{name}-{zone}") });
            base.push(each_network(
                "aws_route_table",
                zone,
                in_vpc(),
                &|name, _| json!({ "tags": tags(name) }),
            ));
            base.push(each_network("aws_subnet", zone, in_vpc(), &|name, prefix| {
                let (zone, range) = (format!("eu-west-1{zone}"), format!("{prefix}.{offset}/26"));
                json!({ "availability_zone": zone, "cidr_block": range, "tags": tags(name) })
            }));
            let ends = vec![
                ("subnet_id", format!("aws_subnet.{zone}")),
                ("route_table_id", format!("aws_route_table.{zone}")),
            ];
            base.push(each_network("aws_route_table_association", zone, ends, &|_, _| json!({})));
        }
        let head = base
            .iter()
            .map(|block| Block { repetition: Repetition::Module("vpc"), ..block.clone() })
            .collect();
        one_root(base, head, &["missed-move"])
    }

    /// Identical addresses get other keys: nothing can pair them, and each has every other as a candidate.
    pub fn twins(&mut self, size: usize) -> PullRequest {
        let twin = json!({ "domain": "vpc", "tags": { "Environment": "production" } });
        let [base, head] =
            [(); 2].map(|()| (0..size).map(|_| self.instance(twin.clone())).collect());
        one_table("aws_eip", base, head, &["ambiguous-move"])
    }

    /// Queues go and as many others come.
    pub fn strangers(&mut self, size: usize) -> PullRequest {
        one_table(QUEUE, self.queues(size), self.queues(size), &["unguarded-destroy"])
    }

    /// Five queues are renamed beside a table that does not change.
    pub fn quiet(&mut self, size: usize) -> PullRequest {
        let mut base = self.queue_blocks(FEW);
        base.push(block(QUEUE, "this", Repetition::ForEach, self.queues(size)));
        let head = self.relabelled(&base, FEW);
        one_root(base, head, &["missed-move"])
    }

    /// Every link of a chain is renamed. Only the first has a known value; each other holds its forerunner's ID.
    pub fn chain(&mut self, size: usize) -> PullRequest {
        let first = self.instance(json!({ "triggers_replace": "release-42" }));
        let instances: Vec<_> =
            [first].into_iter().chain((1..size).map(|_| self.instance(json!({})))).collect();
        let [base, head] = [(); 2].map(|()| {
            let mut chain: Vec<Block> = Vec::new();
            for instance in &instances {
                let links = chain
                    .last()
                    .map(|last| ("triggers_replace", last.address()))
                    .into_iter()
                    .collect();
                chain.push(Block {
                    links,
                    ..block(
                        "terraform_data",
                        &self.word(),
                        Repetition::Once,
                        vec![instance.clone()],
                    )
                });
            }
            chain.shuffle(&mut self.0);
            chain
        });
        one_root(base, head, &["missed-move"])
    }

    /// Every queue has an old `moved` block and is renamed again. Five lack their new block.
    pub fn history(&mut self, size: usize) -> PullRequest {
        let base = self.queue_blocks(size);
        let (first, head) = (self.relabelled(&base, size), self.relabelled(&base, size));
        let moves = |from: &[Block], to: &[Block]| -> Vec<_> {
            from.iter().zip(to).map(|(from, to)| (from.address(), to.address())).collect()
        };
        let (old, new) = (moves(&first, &base), moves(&base[FEW..], &head[FEW..]));
        let mut pull = one_root(base, head, &["missed-move"]);
        pull.roots[0].head.moved = [old.clone(), new].concat();
        pull.roots[0].base.moved = old;
        pull
    }

    /// The first item leaves a `count` list, so every other queue is replaced by its neighbour.
    pub fn shifted(&mut self, size: usize) -> PullRequest {
        let queues = self.queues(size);
        let [base, head] = [&queues[..], &queues[1..]].map(|list| {
            let counted = list
                .iter()
                .enumerate()
                .map(|(index, queue)| Instance { key: index.to_string(), ..queue.clone() });
            vec![block(QUEUE, "this", Repetition::Count, counted.collect())]
        });
        one_root(base, head, &["index-shift"])
    }

    /// Nameless objects that differ in one deep leaf get other keys.
    pub fn leaf(&mut self, size: usize) -> PullRequest {
        let job = |shard: usize| {
            let limits = json!({ "cpu": "500m", "memory": "1Gi" });
            let env = json!([{ "name": "MODE", "value": "batch" }, { "name": "SHARD", "value": shard.to_string() }]);
            let containers =
                json!([{ "image": "worker:7.3", "env": env, "resources": { "limits": limits } }]);
            self.instance(json!({ "triggers_replace": { "kind": "Job", "spec": { "containers": containers } } }))
        };
        let jobs = (0..size).map(job).collect();
        self.rekeyed_table("terraform_data", jobs)
    }

    /// Nameless policies of a megabyte each, which differ in their last statement, get other keys.
    pub fn documents(&mut self, size: usize) -> PullRequest {
        let grant = |bucket: String| json!({ "Effect": "Allow", "Action": ["s3:GetObject"], "Resource": format!("arn:aws:s3:::{bucket}/*") });
        let shared: Vec<_> = (0..12_000).map(|_| grant(self.word())).collect();
        let policy = |_| {
            let statements = [&shared[..], &[grant(self.word())]].concat();
            let policy = json!({ "Version": "2012-10-17", "Statement": statements }).to_string();
            self.instance(json!({ "name_prefix": "access-", "policy": policy }))
        };
        let policies = (0..size).map(policy).collect();
        self.rekeyed_table("aws_iam_policy", policies)
    }

    /// In each root a fifth of the queues are renamed, and another fifth give way to strangers.
    fn busy_roots(&mut self, roots: usize, queues: usize) -> PullRequest {
        let busy = |number| {
            let base = self.queue_blocks(queues);
            let mut head = self.relabelled(&base[queues / 5..], queues / 5);
            head.extend(self.queue_blocks(queues / 5));
            root(&format!("stacks/s{number}"), base, head)
        };
        PullRequest {
            roots: (0..roots).map(busy).collect(),
            rules: &["missed-move", "unguarded-destroy"],
        }
    }

    pub fn fifty_plans(&mut self, queues_each: usize) -> PullRequest {
        self.busy_roots(50, queues_each)
    }

    pub fn many_plans(&mut self, plans: usize) -> PullRequest {
        self.busy_roots(plans, 50)
    }

    /// Five queues are renamed in the first of many roots, each of ten files.
    pub fn monorepo(&mut self, roots: usize) -> PullRequest {
        let stack = |number| {
            let base = self.queue_blocks(45);
            let head = self.relabelled(&base, if number == 0 { FEW } else { 0 });
            root(&format!("stacks/s{number}"), base, head)
        };
        PullRequest { roots: (0..roots).map(stack).collect(), rules: &["missed-move"] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_has_valid_files_and_the_stated_answer() {
        let shapes: [(Shape, usize, usize, usize); 14] = [
            (Generator::rekey, 20, 20, 20),
            (Generator::edited, 20, 20, 20),
            (Generator::blocks, 20, 20, 20),
            (Generator::module, 20, 20, 20),
            (Generator::twins, 20, 0, 20),
            (Generator::strangers, 20, 0, 20),
            (Generator::quiet, 20, 5, 5),
            (Generator::chain, 20, 20, 20),
            (Generator::history, 20, 5, 5),
            (Generator::shifted, 20, 0, 20),
            (Generator::leaf, 20, 20, 20),
            (Generator::documents, 1, 1, 1),
            (Generator::many_plans, 2, 20, 40),
            (Generator::monorepo, 3, 5, 5),
        ];
        for (number, (shape, size, moves, destroys)) in shapes.into_iter().enumerate() {
            let pull = shape(&mut Generator::new(0), size);
            let answer = pull.answer();
            assert_eq!(
                (answer.moves.len(), answer.destroys.len()),
                (moves, destroys),
                "shape {number}"
            );
            for source in pull.head().into_values() {
                hcl_edit::parser::parse_body(str::from_utf8(&source).unwrap()).unwrap();
            }
            let deletes = pull.changed_roots().map(|root| {
                let mut plan = Vec::new();
                crate::generate::plan::write(&mut plan, root).unwrap();
                let plan: Value = serde_json::from_slice(&plan).unwrap();
                let changes = plan["resource_changes"].as_array().unwrap();
                changes.iter().filter(|change| change["change"]["actions"][0] == "delete").count()
            });
            assert_eq!(deletes.sum::<usize>(), destroys, "shape {number}");
        }
    }
}
