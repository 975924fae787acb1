//! Which source a review reads, and against which base.

use stayput_testkit::State::{Green, Pending};
use stayput_testkit::{Recording, files};

use crate::{reviewed, start, state};

#[test]
fn a_file_hidden_from_the_tarball_is_read_all_the_same() {
    let (github, server) = start();
    let mut network = Recording::network();
    network.head.extend(files([(".gitattributes", "network.tf export-ignore\n")]));

    let pull = reviewed(&github, &server, &network);

    assert!(github.requests().iter().any(|request| request.matches("GET /tarball/")));
    pull.commit_suggestions();
    network.assert_fixed_by(&pull.files());
}

#[test]
fn a_plan_against_the_old_base_does_not_count_for_the_new_one() {
    let (github, server) = start();
    let password = Recording::password();
    let pull = reviewed(&github, &server, &password);
    assert_eq!(state(&pull), Green);

    pull.retarget("release");
    server.settle();
    assert_eq!(state(&pull), Pending);

    pull.plan(&password.plan);
    pull.wait_for(Green);
}
