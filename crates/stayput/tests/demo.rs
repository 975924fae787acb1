//! What `cargo demo` runs.

fn main() -> std::io::Result<()> {
    stayput_testkit::demo::run(env!("CARGO_BIN_EXE_stayput"), &mut std::io::stdout())
}
