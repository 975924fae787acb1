use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::plan::PlanError;

const PLAN: &str = r#"{"format_version":"1.2","planned_values":{},"resource_changes":[{"address":"a_b.c[\"é\"]","change":{"actions":["delete"],"before":{"key":"hunter2 }"}}}]}"#;
const STATE: &str = r#"{"format_version":"1.0","values":{"outputs":{"key":"hunter2"}}}"#;
const TEXT: &str = "Terraform will perform the following actions:\n  {\n key = hunter2\n  }\n";
const EVENTS: &str = "{\"@level\":\"info\",\"type\":\"version\"}\n{\"@level\":\"hunter2\"}\n";

/// Written as a stream, as GitHub's artifacts are.
fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut archive = ZipWriter::new_stream(&mut packed);
    for (name, bytes) in members {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap();
    packed
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A content that starts with `->` makes a link.
fn tarball(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, content) in entries {
        let (mut header, path) = (tar::Header::new_gnu(), format!("top/{path}"));
        if let Some(target) = content.strip_prefix("->") {
            header.set_entry_type(tar::EntryType::Symlink);
            header.set_size(0);
            archive.append_link(&mut header, path, target).unwrap();
        } else {
            header.set_size(content.len() as u64);
            archive.append_data(&mut header, path, content.as_bytes()).unwrap();
        }
    }
    gzip(&archive.into_inner().unwrap())
}

fn saved_plan() -> Vec<u8> {
    zip(&[("tfplan", b"\x08\x03"), ("tfstate", STATE.as_bytes())])
}

fn outcome(bundle: &Bundle) -> (Vec<String>, Vec<(String, Problem)>) {
    let Reading { plans, problems } = bundle.read();
    assert!(problems.iter().all(|error| !error.to_string().contains("hunter2")));
    assert!(plans.iter().all(|it| it.plan.changes[0].address.to_string() == r#"a_b.c["é"]"#));
    let problems = problems.into_iter().map(|error| (error.name, error.problem));
    (plans.into_iter().map(|plan| plan.name).collect(), problems.collect())
}

fn read(bytes: impl Into<Vec<u8>>) -> (Vec<String>, Vec<(String, Problem)>) {
    outcome(&Bundle::open("in.json", bytes.into()))
}

#[test]
fn reads_a_plan_however_it_was_saved() {
    let value: serde_json::Value = serde_json::from_str(PLAN).unwrap();
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    let utf16 = format!("\u{feff}{PLAN}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")),
        pretty.lines().map(str::trim).collect::<Vec<_>>().join("\n"),
        format!("[command]terraform-bin show\n{PLAN}\n::debug::stdout: {PLAN}%0A\n"),
        format!("{pretty}\nReleasing state lock\n"),
        format!("12:00:01 STDOUT terraform: {PLAN}\n"),
        format!("{TEXT}{EVENTS}{PLAN}\n{PLAN}\n"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, gzip(PLAN.as_bytes())]) {
        assert_eq!(read(bytes), (vec!["in.json".into()], vec![]));
    }
}

#[test]
fn reads_every_plan_that_one_file_holds() {
    let other = PLAN.replace("1.2", "1.1");
    assert_eq!(read(format!("{PLAN}\n{other}\n")).0, ["in.json", "in.json#2"]);
    assert_eq!(read(format!("{PLAN}\n{}", &other[..30])).0, [""; 0]);
}

#[test]
fn names_each_mistake() {
    let latin1 = PLAN.chars().map(|c| c as u8).collect();
    let misplaced = Problem::Plan(PlanError::Syntax { line: 2, column: 19 });
    let mistakes: [(Vec<u8>, _); _] = [
        (" \r\n".into(), Problem::Empty),
        (saved_plan(), Problem::BinaryPlan),
        (r#"{"meta":{},"encrypted_data":"hunter2"}"#.into(), Problem::EncryptedPlan),
        (TEXT.into(), Problem::PlanText),
        (EVENTS.into(), Problem::EventStream),
        (STATE.into(), Problem::State),
        (r#"{"format_version":"1.0"}"#.into(), Problem::State),
        (r#"{"version":4,"lineage":"hunter2"}"#.into(), Problem::State),
        (r#"{"format_version":"1.0","valid":true,"diagnostics":[]}"#.into(), Problem::Validation),
        ("Error: hunter2".into(), Problem::NotJson),
        ("[1]".into(), Problem::NoPlan),
        ("log\n{\"format_version\":hunter2}".into(), misplaced),
        (latin1, Problem::Encoding),
        ("age-encryption.org/v1\n".into(), Problem::Sealed),
        (saved_plan()[..40].into(), Problem::Damaged),
        (zip(&[]), Problem::NoPlan),
        ((0..9).fold(PLAN.into(), |bytes: Vec<u8>, _| gzip(&bytes)), Problem::TooDeep),
    ];
    for (bytes, problem) in mistakes {
        assert_eq!(read(bytes), (vec![], vec![("in.json".into(), problem)]));
    }
}

#[test]
fn passes_over_what_travels_with_a_plan() {
    let archive = zip(&[
        ("bin/tfplan", &saved_plan()),
        ("json\\plan.json", PLAN.as_bytes()),
        ("plan.txt", TEXT.as_bytes()),
        ("plan-log.json", EVENTS.as_bytes()),
        ("state.json", STATE.as_bytes()),
        ("stderr.txt", b""),
        ("cost.json", br#"{"format_version":2,"checks":{}}"#),
        ("lambda.zip", &zip(&[("bootstrap", b"\x7fELF\0")])),
        (".terraform/modules/x/plan.json", b"{"),
        ("more.tgz", &tarball(&[("dev.json", PLAN)])),
    ]);
    let names = ["in.json/json/plan.json", "in.json/more.tgz/top/dev.json"];
    assert_eq!(read(archive), (names.map(String::from).into(), vec![]));
}

#[test]
fn a_plan_cut_anywhere_is_reported_beside_a_good_one() {
    for length in 1..PLAN.len() {
        let archive = zip(&[("good", PLAN.as_bytes()), ("cut", &PLAN.as_bytes()[..length])]);
        let expected = ("in.json/cut".into(), Problem::Plan(PlanError::Truncated));
        assert_eq!(read(archive).1, [expected], "cut at {length}");
    }
}

#[test]
fn a_plan_that_was_never_converted_is_reported_beside_a_good_one() {
    let failures: [(_, &[u8], _); _] = [
        ("dev/tfplan", &saved_plan(), Problem::BinaryPlan),
        ("prod/dev.tfplan", &saved_plan(), Problem::BinaryPlan),
        ("dev.json", b"", Problem::Empty),
        ("dev.json", STATE.as_bytes(), Problem::State),
        ("dev.json", TEXT.as_bytes(), Problem::PlanText),
        ("dev/tfplan.json", b"{}", Problem::NoPlan),
    ];
    for (name, bytes, problem) in failures {
        let good = [("prod/tfplan", &*saved_plan()), ("prod/tfplan.json", PLAN.as_bytes())];
        let archive = zip(&[good[0], good[1], (name, bytes)]);
        assert_eq!(read(archive).1, [(format!("in.json/{name}"), problem)]);
    }
}

#[test]
fn only_an_archive_with_no_attempt_at_a_plan_is_an_absence() {
    let problem = |members: &[(&str, &[u8])]| read(zip(members)).1.remove(0).1;
    assert!(problem(&[("test-plan.md", b"# Steps"), ("empty.log", b"")]).is_absence());
    assert_eq!(problem(&[("plan.txt", TEXT.as_bytes())]), Problem::PlanText);
    assert_eq!(problem(&[("tfplan", b"")]), Problem::Empty);
}

#[test]
fn opens_sealed_members_and_says_which_they_were() {
    let unseal = |bytes: &[u8]| match bytes.strip_prefix(b"age-encryption.org/ours") {
        Some(content) => Ok(content.to_vec()),
        None => Err("it is sealed to another key".to_owned()),
    };
    let archive = zip(&[
        ("a.json", PLAN.as_bytes()),
        ("b.json.age", format!("age-encryption.org/ours{PLAN}").as_bytes()),
        ("c.json.age", b"age-encryption.org/theirs"),
    ]);
    let bundle = Bundle::open_sealed("plans", archive, &unseal, &mut 10_000);
    let Reading { plans, problems } = bundle.read();
    assert_eq!(plans.iter().map(|plan| plan.sealed).collect::<Vec<_>>(), [false, true]);
    assert_eq!(problems[0].to_string(), "plans/c.json.age: it is sealed to another key");
}

#[test]
fn refuses_an_oversized_plan_without_reading_it() {
    let mut spaces = io::repeat(b' ').take(u64::MAX);
    let bundle =
        Bundle::from_files("big", [(String::new(), Ok((MAX_PLAN_BYTES + 1, &mut spaces)))]);
    assert_eq!(outcome(&bundle).1, [("big".into(), Problem::TooLarge)]);
    assert!(u64::MAX - spaces.limit() < 10_000);
}

#[test]
fn refuses_a_value_nested_too_deeply() {
    let deep = PLAN.replace("\"hunter2 }\"", &format!("{}{}", "[".repeat(200), "]".repeat(200)));
    assert_eq!(read(deep).1[0].1, Problem::Plan(PlanError::Value(1)));
}

#[test]
fn a_tarball_gives_the_wanted_regular_files() {
    let archive = tarball(&[("README.md", "text"), ("a/link.tf", "->main.tf"), ("a/main.tf", "x")]);
    let files = read_tarball(&*archive, |path| path.starts_with("a/")).unwrap();
    assert_eq!(files, [("a/main.tf".into(), b"x".into())]);
    let cut = read_tarball(&archive[..archive.len() - 4], |_| true);
    assert!(matches!(cut, Err(TarballError::Damaged(_))));
}

#[test]
fn follows_the_links_that_stay_inside_a_repository() {
    let files = [("README.md", 0), ("common/provider.in", 1), ("modules/net/main.tf", 2)];
    let links = [
        ("env/absolute.tf", "/modules/net/main.tf"),
        ("env/escape.tf", "../../modules/net/main.tf"),
        ("env/loop.tf", "loop.tf"),
        ("env/modules", "../modules"),
        ("env/provider.tf", "../common/provider.in"),
        ("env/self", "."),
        ("env/through.tf", "modules/net/main.tf"),
    ];
    let listing = Listing {
        files: files.map(|(path, content)| (path.into(), content)).into(),
        links: links.map(|(path, target)| (path.into(), target.into())).into(),
    };
    let wanted: Vec<_> = listing.wanted().map(|it| (it.path, *it.content, it.linked)).collect();
    let expected = [
        ("modules/net/main.tf".into(), 2, false),
        ("env/modules/net/main.tf".into(), 2, true),
        ("env/provider.tf".into(), 1, true),
        ("env/through.tf".into(), 2, true),
    ];
    assert_eq!(wanted, expected);
}

#[test]
fn tells_what_an_archive_will_take_before_opening_it() {
    assert_eq!(Bundle::inflated_size(&zip(&[("a", &[b' '; 900]), ("b", &[b' '; 100])])), 1000);
    assert_eq!(Bundle::inflated_size(&gzip(&[b' '; 700])), 700);
    assert_eq!(Bundle::inflated_size(PLAN.as_bytes()), 0);
}

#[test]
fn refuses_a_tarball_by_the_size_that_it_announces() {
    let mut header = tar::Header::new_gnu();
    header.set_path("top/video.mp4").unwrap();
    header.set_size(MAX_INFLATED_BYTES);
    header.set_cksum();
    assert!(matches!(
        read_tarball(&*gzip(header.as_bytes()), |_| false),
        Err(TarballError::TooLarge)
    ));
}

#[test]
fn an_inner_layer_inflates_only_into_the_room_that_is_given() {
    let archive = zip(&[("plan.json.gz", &gzip(format!("{PLAN:<9000}").as_bytes()))]);
    let open = |mut room| {
        let bundle = Bundle::open_sealed("plans", archive.clone(), &|_| unreachable!(), &mut room);
        (bundle.lacked_room(), bundle.read().plans.len(), room / 1000)
    };
    assert_eq!([open(8000), open(20_000)], [(true, 0, 0), (false, 1, 10)]);
}

#[test]
fn a_large_plan_of_undeclared_size_is_read_to_its_end() {
    let text = " ".repeat(5 << 20) + PLAN;
    let bundle = Bundle::from_files("piped", [(String::new(), Ok((0, text.as_bytes())))]);
    assert_eq!(bundle.read().plans.len(), 1);
}
