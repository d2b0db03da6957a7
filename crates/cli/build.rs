//! `include_dir` notices an edited file but not an added one, so watch the embedded folders.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=templates");
}
