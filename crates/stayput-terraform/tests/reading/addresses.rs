use proptest::prelude::*;
use stayput_terraform::address::is_invisible;
use stayput_terraform::config::Expr;
use stayput_terraform::{Address, Key, Step};

fn key() -> impl Strategy<Value = Option<Key>> {
    let text = prop_oneof![any::<String>(), r#"[$%{}"\\\]\[.nu0\n\x00\u{a0}\u{f0000}]{0,8}"#];
    let key =
        prop_oneof![any::<u64>().prop_map(Key::Index), text.prop_map(|it| Key::Name(it.into()))];
    proptest::option::of(key)
}

fn step(prefix: &'static str) -> impl Strategy<Value = Step> {
    ("data|module|[a-zé_][a-z0-9é_-]{0,5}", key())
        .prop_map(move |(name, key)| Step { label: format!("{prefix}.{name}").into(), key })
}

fn address() -> impl Strategy<Value = Address> {
    let last = prop_oneof![step("module"), step("aws_vpc"), step("data.aws_vpc")];
    (proptest::collection::vec(step("module"), 0..3), last)
        .prop_map(|(calls, last)| Address::join(&calls, &[last]))
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn an_address_reads_back_from_its_text(address in address()) {
        let text = address.to_string();
        prop_assert!(!text.contains(is_invisible));
        prop_assert_eq!(text.parse(), Ok(address));
    }

    #[test]
    fn an_address_is_the_same_when_read_as_hcl(address in address()) {
        let read = Expr::parse(&address.to_string()).and_then(|expr| expr.as_address());
        prop_assert_eq!(read, Some(address));
    }
}

#[test]
fn keys_are_quoted_as_hcl() {
    for (text, key) in [
        (r#"t.a[""]"#, ""),
        (r#"t.a["x\"].y[\\"]"#, "x\"].y[\\"),
        (r#"t.a["$${x} %%{y} $$ 100%"]"#, "${x} %{y} $$ 100%"),
        (r#"t.a["\n\u0001\u00a0é😀"]"#, "\n\u{1}\u{a0}é😀"),
    ] {
        let address: Address = text.parse().unwrap();
        assert_eq!(address.key(), Some(&Key::Name(key.into())));
        assert_eq!(address.to_string(), text);
    }
    assert_ne!("t.a[0]".parse::<Address>(), "t.a[\"0\"]".parse());
}

#[test]
fn data_and_module_can_be_names() {
    let address: Address = "module.data.module.module.data.t.module".parse().unwrap();
    let labels = Vec::from_iter(address.iter().map(|step| step.label.as_str()));
    assert_eq!(labels, ["module.data", "module.module", "data.t.module"]);
    assert!(address.kind() == "t" && !address.is_module() && !address[2].is_managed());
}

#[test]
fn what_is_no_address() {
    let texts = r#"t t. .a t.a. t.a.id data.t module.m. t.a[] t.a[-1] t.a[+1] t.a[x] t.a[0][0] t.a["x]
        t.a["x" t.a["\q"] t.a["\ud800"] t.a["\u+041"] t.a[99999999999999999999]"#;
    for text in texts.split_whitespace().chain(["", "t.a ", "t.a\u{200b}"]) {
        assert!(text.parse::<Address>().is_err(), "{text}");
    }
}
