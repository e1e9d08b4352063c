//! The engines behind Cubemate: [`cube`] for twisty cubes from 2×2 to 7×7, and [`chess`].
//!
//! They know nothing of each other or of the browser. Only these two modules are public API.

// Each front end uses a part of the crate; only a build of all three can tell what is unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "web", feature = "worker")),
    allow(dead_code, unused_imports)
)]

pub mod chess;
pub mod cube;

mod data;
mod random;
mod sorting;
mod text;
mod zone;

#[cfg(any(feature = "web", test))]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(any(feature = "web", feature = "worker", test))]
mod jobs;
#[cfg(feature = "web")]
mod ui;
#[cfg(feature = "worker")]
mod worker;

/// Entry points for this package's own binaries; not part of the API.
#[doc(hidden)]
pub mod entry {
    #[cfg(feature = "cli")]
    pub use crate::cli::{run as cli, run_uci as uci};
    #[cfg(feature = "web")]
    pub use crate::ui::run as page;
    #[cfg(feature = "worker")]
    pub use crate::worker::run as worker;
}
