//! Stops a build of the command for a system that it cannot run on, with one message in place of many.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() && std::env::var_os("CARGO_CFG_UNIX").is_none() {
        println!(
            "cargo::error=the mazediff command needs a Unix system. On Windows, install it inside WSL. \
             The library alone builds anywhere, with `default-features = false`."
        );
    }
}
