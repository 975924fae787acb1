//! The check's `fix` button and `/stayput fix`.

use stayput_testkit::State::Green;
use stayput_testkit::people::{READER, WRITER};
use stayput_testkit::{Fault, Recording, files};

use crate::{assert_says, reviewed, start};

#[test]
fn the_button_makes_one_commit_however_often_its_webhook_comes() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);

    let press = github.hold(|| pull.press(WRITER, "fix"));
    for _ in 0..3 {
        github.deliver(&press[0]);
        server.settle();
    }

    assert_eq!(pull.commits(), 2);
    network.assert_fixed_by(&pull.files());
    pull.plan(&network.fixed_plan);
    pull.wait_for(Green);
    server.settle();
    assert!(pull.suggestions().is_empty(), "the suggestions are withdrawn");
}

#[test]
fn the_command_commits_for_a_writer_and_not_for_a_reader() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);

    pull.press(READER, "fix");
    pull.comment(READER, "/stayput fix");
    server.settle();
    assert_eq!(pull.commits(), 1);
    assert_says(pull.comments().last().unwrap(), "write access");

    pull.comment(WRITER, "/stayput fix");
    server.settle();
    assert_eq!(pull.commits(), 2);
    network.assert_fixed_by(&pull.files());
}

#[test]
fn a_press_that_arrives_after_a_newer_push_commits_nothing() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);
    let press = github.hold(|| pull.press(WRITER, "fix"));
    pull.push(&files([("outputs.tf", "# None yet.\n")]));
    pull.plan(&network.plan);
    let newer = pull.head();

    github.deliver(&press[0]);
    server.settle();

    assert_eq!(pull.head(), newer);
}

#[test]
fn a_commit_whose_answer_is_lost_is_not_made_again() {
    let (github, server) = start();
    let network = Recording::network();
    let pull = reviewed(&github, &server, &network);
    github.inject("POST #Commit", Fault::LostResponse);

    pull.comment(WRITER, "/stayput fix");
    github.eventually("the commit", || (pull.commits() == 2).then_some(()));
    pull.plan(&network.fixed_plan);

    pull.wait_for(Green);
    server.settle();
    assert_eq!(pull.commits(), 2);
    assert_eq!(pull.duplicates(), [""; 0]);
}
