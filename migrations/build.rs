fn main() {
    // `migrate!` tracks the files that it embeds, but would miss a new one.
    println!("cargo::rerun-if-changed=sql");
}
