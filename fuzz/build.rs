//! Switches off comparison tracing in the targets that use the maze mutator.
//!
//! libFuzzer records the operands of every comparison, for its byte mutations to paste into inputs.
//! A custom mutator replaces those, so there the record takes two thirds of the time and is never
//! read. `cargo fuzz --no-trace-compares` would do, but only for all targets at once, and `parse`
//! and `plain` need the record. So the linker points the hooks at a function that does nothing.

use std::env;

const TARGETS: [&str; 2] = ["differential", "canary"];
const HOOKS: [&str; 9] =
    ["cmp1", "cmp2", "cmp4", "cmp8", "const_cmp1", "const_cmp2", "const_cmp4", "const_cmp8", "switch"];

fn main() {
    println!("cargo::rerun-if-changed=ignore_comparison.c");
    // Apple's and Microsoft's linkers have no `--defsym`. The targets are only slower there.
    if !env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        return;
    }
    // In C, because a Rust function would be instrumented itself.
    let objects = cc::Build::new().file("ignore_comparison.c").compile_intermediates();
    for target in TARGETS {
        println!("cargo::rustc-link-arg-bin={target}={}", objects[0].display());
        for hook in HOOKS {
            println!("cargo::rustc-link-arg-bin={target}=-Wl,--defsym=__sanitizer_cov_trace_{hook}=ignore_comparison");
        }
    }
}
