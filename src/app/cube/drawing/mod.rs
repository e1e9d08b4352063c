//! How a cube is shown, on every cube page.

pub mod look;
pub mod net;
pub mod picture;
pub mod scene;
pub mod top_view;
