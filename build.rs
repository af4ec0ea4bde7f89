//! Sets `cfg(strict)` in all but a release. It stands in for `debug_assertions`, which would also
//! put the standard library's checks in every function, and slow both the build and the tests.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(strict)");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=strict");
    }
}
