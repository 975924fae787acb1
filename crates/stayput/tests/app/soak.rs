//! A thousand pushes while the server is killed, GitHub fails, and webhooks come twice, late or
//! never. `SOAK_SEED` picks the pushes and the faults; how they interleave is up to the scheduler.

use std::env;

use rand::prelude::*;
use stayput_testkit::State::{Green, Red};
use stayput_testkit::people::WRITER;
use stayput_testkit::{Fault, GitHub, Head, Pull, Recording, Request, Run, Server, State, Webhook};

use crate::{assert_reviewed_once, fast_binary, state};

const PUSHES: usize = 1000;
const ORGANISATIONS: usize = 3;
const PULLS_PER_REPOSITORY: usize = 4;

/// A pull request, and what its author last pushed.
struct Change<'a> {
    pull: Pull,
    recording: &'a Recording,
    /// The verdict on the recording's own plan.
    unfixed: State,
    is_fixed: bool,
    is_from_fork: bool,
}

/// A pushed commit whose workflow is running.
struct Planning<'a> {
    head: Head,
    run: Run,
    plan: &'a [u8],
    verdict: State,
}

/// Stands between what people do and the server.
struct Chaos<'a> {
    github: &'a GitHub,
    server: Server,
    random: StdRng,
    late: Vec<Webhook>,
    kills: usize,
    lost: usize,
    repeated: usize,
}

impl<'a> Change<'a> {
    fn verdict(&self) -> State {
        if self.is_fixed { Green } else { self.unfixed }
    }

    fn can_be_fixed(&self) -> bool {
        !self.recording.fix.is_empty()
    }

    fn push(&mut self, with_fix: bool) -> Planning<'a> {
        let Recording { head, fix, plan, fixed_plan, .. } = self.recording;
        self.is_fixed = with_fix && self.can_be_fixed();
        if self.is_fixed {
            self.pull.push(fix)
        } else {
            self.pull.force_push(head)
        }
        let plan = if self.is_fixed { fixed_plan } else { plan };
        Planning {
            head: self.pull.tip(),
            run: self.pull.start_run(),
            plan,
            verdict: self.verdict(),
        }
    }

    #[track_caller]
    fn assert_shown_rightly(&self) {
        let pull = &self.pull;
        assert_eq!(state(pull), self.verdict(), "{:#?}", pull.check());
        assert!(pull.comments().len() <= 1, "{:#?}", pull.comments());
        assert_eq!(pull.duplicates(), [""; 0]);
        if self.can_be_fixed() && !self.is_fixed {
            assert_reviewed_once(pull);
        } else {
            assert!(pull.suggestions().is_empty(), "{:#?}", pull.suggestions());
        }
    }
}

impl Chaos<'_> {
    fn around(&mut self, act: impl FnOnce(&mut StdRng)) {
        for webhook in self.github.hold(|| act(&mut self.random)) {
            match self.random.random_range(0..10) {
                0 => {
                    self.lost += 1;
                    self.github.lose(&webhook);
                }
                1 => self.late.push(webhook),
                2 => {
                    self.repeated += 1;
                    self.github.deliver(&webhook);
                    self.late.push(webhook);
                }
                _ => _ = self.github.deliver(&webhook),
            }
        }
        if self.late.len() > 30 {
            self.github.deliver(&take_any(&mut self.late, &mut self.random));
        }
        if self.random.random_ratio(1, 60) {
            self.kills += 1;
            self.server.restart();
        }
        if self.random.random_ratio(1, 200) {
            self.github.expire_tokens();
        }
        // Or the queue would merge most pushes, and few would be reviewed.
        self.github.eventually("a short queue", || (self.server.jobs("due") < 2).then_some(()));
    }

    fn break_github(&mut self) {
        let mut random = StdRng::from_rng(&mut self.random);
        self.github.sabotage(move |request: &Request| match random.random_range(0..1000) {
            0..20 => [500, 502, 503].choose(&mut random).copied().map(Fault::Status),
            20 => Some(Fault::RateLimit { seconds: 1 }),
            21..70 if request.method != "GET" => Some(Fault::LostResponse),
            _ => None,
        });
    }

    /// Mends GitHub, and waits for the server to make up for everything.
    fn calm_down(&mut self, is_done: impl Fn() -> bool) {
        self.github.stop_sabotage();
        self.late.drain(..).for_each(|webhook| _ = self.github.deliver(&webhook));
        self.github.eventually("the server to catch up", || {
            self.server.settle();
            (self.server.jobs("waiting") == 0 && is_done()).then_some(())
        });
    }
}

fn take_any<T>(items: &mut Vec<T>, random: &mut StdRng) -> T {
    items.swap_remove(random.random_range(0..items.len()))
}

fn open_pulls<'a>(github: &GitHub, recordings: &'a [(Recording, State)]) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    for organisation in 0..ORGANISATIONS {
        for (number, (recording, unfixed)) in recordings.iter().enumerate() {
            let repo = github.repo(&format!("org-{organisation}/repo-{number}"), &recording.base);
            for is_from_fork in (0..PULLS_PER_REPOSITORY).map(|index| index == 0) {
                let head = &recording.head;
                let pull =
                    if is_from_fork { repo.open_fork_pull(head) } else { repo.open_pull(head) };
                pull.plan(&recording.plan);
                let unfixed = *unfixed;
                changes.push(Change { pull, recording, unfixed, is_fixed: false, is_from_fork });
            }
        }
    }
    changes
}

fn push_and_plan(chaos: &mut Chaos, changes: &mut [Change]) {
    let (mut running, mut failing) = (Vec::new(), Vec::new());
    let mut pushes = 0;
    while pushes < PUSHES || !running.is_empty() {
        chaos.around(|random| {
            if pushes < PUSHES && running.len() <= random.random_range(0..20) {
                pushes += 1;
                return running.push(changes.choose_mut(random).unwrap().push(random.random()));
            }
            let Planning { head, run, plan, verdict } = take_any(&mut running, random);
            assert!(!head.was_ever_green(), "green before its plan came");
            run.finish_with(plan);
            failing.extend((verdict == Red).then_some(head));
        });
    }
    let is_judged = |it: &Change| it.pull.check().is_some_and(|check| check.state == it.verdict());
    chaos.calm_down(|| changes.iter().all(is_judged));
    assert!(!failing.iter().any(Head::was_ever_green), "green on a plan that destroys");
    changes.iter().for_each(Change::assert_shown_rightly);
}

/// Everyone with a red check presses the button or allows the destroy.
fn fix_or_allow(chaos: &mut Chaos, changes: &[Change]) {
    let red = changes.iter().filter(|change| change.verdict() == Red && !change.is_from_fork);
    let (fixed, allowed): (Vec<_>, Vec<_>) = red.partition(|change| change.can_be_fixed());
    for change in &fixed {
        chaos.around(|_| change.pull.press(WRITER, "fix"));
    }
    for change in &allowed {
        chaos.around(|_| change.pull.comment(WRITER, "/stayput allow * it is meant"));
    }
    for Change { pull, recording, .. } in &fixed {
        chaos.github.eventually("the fix", || {
            chaos.late.drain(..).for_each(|webhook| _ = chaos.github.deliver(&webhook));
            (pull.commits() > 1).then_some(())
        });
        chaos.around(|_| _ = pull.plan(&recording.fixed_plan));
    }
    let all = || fixed.iter().chain(&allowed).map(|change| &change.pull);
    chaos.calm_down(|| all().all(|pull| pull.check().is_some_and(|check| check.state == Green)));
    for Change { pull, recording, .. } in &fixed {
        assert_eq!(pull.commits(), 2);
        recording.assert_fixed_by(&pull.files());
    }
    all().for_each(|pull| assert_eq!(pull.duplicates(), [""; 0]));
}

#[test]
#[ignore = "needs a few minutes and a release build"]
#[expect(clippy::print_stdout, reason = "what the run went through")]
fn a_thousand_pushes_end_at_the_right_verdicts_with_nothing_posted_twice() {
    let seed = env::var("SOAK_SEED").map_or(1, |seed| seed.parse().unwrap());
    let github = GitHub::start();
    let settings = [("STAYPUT_LEASE_SECONDS", "2"), ("STAYPUT_SWEEP_SECONDS", "2")];
    let server = Server::with_env(&fast_binary(), &github, &settings);
    let recordings = [
        (Recording::network(), Red),
        (Recording::secrets(), Red),
        (Recording::bucket(), Red),
        (Recording::password(), Green),
    ];
    let (random, late) = (StdRng::seed_from_u64(seed), Vec::new());
    let mut chaos = Chaos { github: &github, server, random, late, kills: 0, lost: 0, repeated: 0 };
    let mut changes = open_pulls(&github, &recordings);

    chaos.break_github();
    push_and_plan(&mut chaos, &mut changes);
    chaos.break_github();
    fix_or_allow(&mut chaos, &changes);

    let (requests, pulls) = (github.requests(), changes.len());
    assert!(!requests.iter().any(|request| request.status == 422), "GitHub refused a post");
    let failed = requests.iter().filter(|request| request.status >= 500).count();
    let (requests, Chaos { kills, lost, repeated, .. }) = (requests.len(), chaos);
    println!(
        "seed {seed}: {PUSHES} pushes to {pulls} pull requests; {kills} kills; {lost} webhooks lost \
         and {repeated} repeated; {failed} of {requests} requests answered with 5xx"
    );
}
