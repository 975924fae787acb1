//! Pull requests from forks, whose runs name no pull request and whose branch is often `main`.

use stayput_testkit::Recording;
use stayput_testkit::State::{Green, Pending, Red};
use stayput_testkit::people::WRITER;

use crate::{assert_reviewed_once, assert_says, start, state};

#[test]
fn a_fork_is_reviewed_and_its_author_commits_the_suggestions() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = github.repo("acme/infra", &network.base).open_fork_pull(&network.head);
    let run = pull.start_run();
    server.settle();
    assert!(!pull.tip().was_ever_green());

    run.finish_with(&network.plan);
    server.settle();
    assert_eq!(state(&pull), Red);
    assert_reviewed_once(&pull);

    pull.commit_suggestions();
    network.assert_fixed_by(&pull.files());
    pull.wait_for(Pending);
    pull.plan(&network.fixed_plan);
    pull.wait_for(Green);
}

#[test]
fn a_fix_for_a_forks_main_never_lands_on_ours() {
    let (github, server) = start();
    let network = Recording::network();
    let repo = github.repo("acme/infra", &network.base);
    let (main, pull) = (repo.main(), repo.open_fork_pull(&network.head));
    pull.plan(&network.plan);
    server.settle();
    assert_eq!(pull.wait_for(Red).buttons, [""; 0]);

    pull.comment(WRITER, "/stayput fix");
    server.settle();

    assert_eq!((repo.main(), pull.commits()), (main, 1));
    assert!(!github.requests().iter().any(|request| request.matches("POST #Commit")));
    assert_says(&pull.comments()[1], "fork");
}
