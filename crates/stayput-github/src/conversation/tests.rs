use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stayput_analysis::{Finding, Severity, rules};

use super::*;
use crate::pull::Author;

/// A pull request's comments, with a clock that moves on at every event.
#[derive(Default)]
struct Page {
    comments: Vec<Comment>,
    clock: i64,
}

/// A finding's id, its address, and when its plan was uploaded.
type Planned = (&'static str, &'static str, Timestamp);

impl Page {
    fn tick(&mut self) -> Timestamp {
        self.clock += 1;
        Timestamp::from_second(self.clock).unwrap()
    }

    fn plan(&mut self, id: &'static str, address: &'static str) -> Planned {
        (id, address, self.tick())
    }

    fn say(&mut self, login: &str, body: &str) -> usize {
        let (now, is_own) = (self.tick(), login == "stayput");
        let kind = if is_own || login == "bot" { "Bot" } else { "User" };
        let author = Some(Author { kind: kind.into(), login: login.into() });
        let (id, body) = (self.clock.unsigned_abs(), body.to_owned());
        self.comments.push(Comment { id, body, created_at: now, updated_at: now, is_own, author });
        self.comments.len() - 1
    }

    fn edit(&mut self, position: usize, body: &str) {
        let now = self.tick();
        (self.comments[position].body, self.comments[position].updated_at) = (body.into(), now);
    }

    /// Reviews as the judge does. Returns the ids that are waived, and the new replies.
    fn review(&mut self, planned: &[Planned], is_settled: bool) -> (Vec<String>, Vec<String>) {
        let conversation = Conversation::read(1, self.comments.clone(), Vec::new(), None);
        let mut docket = Docket::new(&conversation, &HashSet::from(["writer".to_owned()]));
        let mut findings: Vec<_> = planned.iter().map(finding).collect();
        let dated: Vec<_> = findings.iter().zip(planned).map(|(it, by)| (it, Some(by.2))).collect();
        docket.record(&dated, is_settled);
        for finding in &mut findings {
            finding.waiver = docket.waivers().into_iter().find(|waiver| waiver.matches(finding));
        }
        docket.answer(&findings.iter().collect::<Vec<_>>(), is_settled, true);

        let body = Marker::summary(None).write(&docket.ledger.payload(), "");
        match conversation.summary {
            Some(old) => self.comments.iter_mut().find(|it| it.id == old.id).unwrap().body = body,
            None => _ = self.say("stayput", &body),
        }
        for Reply { key, text } in &docket.replies {
            self.say("stayput", &Marker::reply().write(key, text));
        }
        let waived = findings.into_iter().filter(|it| it.waiver.is_some()).map(|it| it.id);
        (waived.collect(), docket.replies.into_iter().map(|reply| reply.text).collect())
    }

    #[track_caller]
    fn assert_quietly_waives(&mut self, planned: &[Planned], ids: &[&str]) {
        let (waived, replies) = self.review(planned, true);
        assert_eq!(waived, ids);
        assert_eq!(replies, [""; 0]);
    }

    #[track_caller]
    fn assert_refuses_once(&mut self, planned: &[Planned], why: &str) {
        let (waived, replies) = self.review(planned, true);
        assert_eq!(waived, [""; 0]);
        assert!(matches!(&replies[..], [reply] if reply.contains(why)), "{replies:?}");
        self.assert_quietly_waives(planned, &[]);
    }
}

fn finding((id, address, _): &Planned) -> Finding {
    Finding {
        id: id.to_string(),
        rule: rules::named("missed-move").unwrap(),
        severity: Severity::Error,
        waiver: None,
        plan: Some("plan.json".into()),
        root: None,
        addresses: vec![address.parse().unwrap()],
        destroys: 1,
        incidental: 0,
        message: "".into(),
        at_stake: None,
        details: Vec::new(),
        location: None,
        moves: Vec::new(),
        fix: None,
    }
}

/// A page on which one finding, `aaaaaa`, has been shown.
fn reviewed() -> (Page, Planned) {
    let mut page = Page::default();
    let first = page.plan("aaaaaa", "aws_vpc.a");
    page.assert_quietly_waives(&[first], &[]);
    (page, first)
}

#[test]
fn a_waiver_covers_what_stood_and_nothing_that_came_later() {
    let (mut page, _) = reviewed();
    page.say("writer", "/stayput allow aws_vpc.* meant");
    // The command is first looked at only after another push has been planned.
    let both = [page.plan("aaaaaa", "aws_vpc.a"), page.plan("bbbbbb", "aws_vpc.b")];
    page.assert_quietly_waives(&both, &["aaaaaa"]);
    page.say("writer", "/stayput allow aws_vpc.b meant too");
    page.assert_quietly_waives(&both, &["aaaaaa", "bbbbbb"]);
}

#[test]
fn a_waiver_needs_its_plan_to_have_come_first_but_not_the_summary() {
    let mut page = Page::default();
    let planned = page.plan("aaaaaa", "aws_vpc.a");
    page.say("writer", "/stayput allow aws_vpc.a meant");
    page.assert_quietly_waives(&[planned], &["aaaaaa"]);

    let mut page = Page::default();
    page.say("writer", "/stayput allow * whatever comes");
    let planned = page.plan("aaaaaa", "aws_vpc.a");
    page.assert_refuses_once(&[planned], "matches nothing");
}

#[test]
fn a_waiver_written_between_two_plans_waits_for_the_second() {
    let (mut page, _) = reviewed();
    page.review(&[], false);
    page.say("writer", "/stayput allow aws_vpc.a meant");
    assert_eq!(page.review(&[], false), (vec![], vec![]));
    let again = page.plan("aaaaaa", "aws_vpc.a");
    page.assert_quietly_waives(&[again], &["aaaaaa"]);
}

#[test]
fn a_finding_that_went_away_and_came_back_needs_a_new_waiver() {
    let (mut page, first) = reviewed();
    page.say("writer", "/stayput allow aws_vpc.a meant");
    page.assert_quietly_waives(&[first], &["aaaaaa"]);
    page.assert_quietly_waives(&[], &[]);
    let back = page.plan("aaaaaa", "aws_vpc.a");
    page.assert_quietly_waives(&[back], &[]);
}

#[test]
fn an_id_needs_no_record_of_what_stood() {
    let mut page = Page::default();
    page.say("writer", "/stayput allow aaaaaa seen in the job's summary");
    let planned = page.plan("aaaaaa", "aws_vpc.a");
    page.assert_quietly_waives(&[planned], &["aaaaaa"]);
}

#[test]
fn editing_can_reword_a_waiver_but_not_widen_it_and_deleting_revokes_it() {
    let (mut page, first) = reviewed();
    let comment = page.say("writer", "/stayput allow aws_vpc.a ment");
    page.assert_quietly_waives(&[first], &["aaaaaa"]);
    page.edit(comment, "/stayput allow aws_vpc.a meant");
    page.assert_quietly_waives(&[first], &["aaaaaa"]);
    page.edit(comment, "/stayput allow * meant");
    page.assert_refuses_once(&[first], "edited");

    let comment = page.say("writer", "/stayput allow aws_vpc.a meant");
    page.assert_quietly_waives(&[first], &["aaaaaa"]);
    page.comments.remove(comment);
    page.assert_quietly_waives(&[first], &[]);
}

#[test]
fn each_refused_command_gets_one_reply_and_a_bot_none() {
    let (mut page, first) = reviewed();
    for (login, command, why) in [
        ("reader", "/stayput allow aws_vpc.a meant", "write access"),
        ("writer", "/stayput allow aws_vpc.a", "what and why"),
        ("writer", "/stayput allow aws_vpc.z meant", "matches nothing"),
        ("writer", "/stayput approve", "The commands are"),
    ] {
        page.say(login, command);
        page.assert_refuses_once(&[first], why);
    }
    page.say("bot", "/stayput allow aws_vpc.a meant");
    page.assert_quietly_waives(&[first], &[]);
}

#[test]
fn a_flood_of_commands_from_strangers_is_not_answered_in_kind() {
    let (mut page, first) = reviewed();
    for _ in 0..100 {
        page.say("reader", "/stayput fix");
    }
    assert_eq!(page.review(&[first], true).1.len(), 30);
    page.say("writer", "/stayput allow aws_vpc.a meant");
    page.assert_quietly_waives(&[first], &["aaaaaa"]);
}

#[test]
fn a_marker_counts_only_at_the_start_of_our_own_comment() {
    let (mut page, first) = reviewed();
    page.say("writer", "/stayput allow aws_vpc.a meant");
    page.review(&[first], true);
    let genuine = page.comments.remove(0).body;
    page.say("reader", &genuine);
    page.say("bot", &genuine);
    page.say("stayput", &Marker::reply().write("1", &genuine));
    let read = |comments, name| Conversation::read(1, comments, Vec::new(), name);
    let conversation = read(page.comments.clone(), None);
    assert!(conversation.summary.is_none() && conversation.ledger.granted.is_empty());

    page.say("stayput", &genuine);
    assert!(read(page.comments.clone(), None).summary.is_some());
    assert!(read(page.comments, Some("prod")).summary.is_none());
}

#[test]
fn a_waiver_from_the_same_second_as_a_plan_does_not_cover_it() {
    let mut page = Page::default();
    let position = page.say("writer", "/stayput allow * whatever comes");
    let planned = ("aaaaaa", "aws_vpc.a", page.comments[position].created_at);
    page.assert_refuses_once(&[planned], "matches nothing");
}

fn body() -> impl Strategy<Value = String> {
    const PIECES: &str =
        "/stayput~ allow ~ fix~t.a[\"~*~:~`~```~<!--~ -->~<!-- stayput:summary ~\n~\r\n~> ~é~{~\\";
    let pieces = prop::sample::select(Vec::from_iter(PIECES.split('~')));
    prop::collection::vec(pieces, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn no_text_forges_a_marker_or_a_ledger_or_commands_from_a_quotation(body in body()) {
        let (marker, mut page) = (Marker::summary(None), Page::default());
        page.say("writer", &marker.write("{}", &body));
        page.say("writer", &body);
        prop_assert!(Conversation::read(1, page.comments.clone(), Vec::new(), None).summary.is_none());
        prop_assert!(Ledger::parse(&body).granted.is_empty());

        let own = page.say("stayput", &marker.write("{}", &body));
        prop_assert_eq!(marker.read(&page.comments[own]), Some(("{}", body.trim_start())));
        prop_assert!(Request::read(&page.comments[own]).is_none());

        let quoted = page.say("writer", &format!("> {}", body.replace('\n', "\n> ")));
        prop_assert!(Request::read(&page.comments[quoted]).is_none());
    }
}
