//! Gives the Windows programs their icon and version.

use std::env;

const ICON: &str = "assets/tic-tac-toe.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon(ICON)
            .set("ProductName", "Tic-tac-toe")
            .set("FileDescription", "Tic-tac-toe");
        // The game plays without them, and a type-check from another system has no such compiler.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=no icon or version, for want of a resource compiler: {error}");
        }
    }
}
