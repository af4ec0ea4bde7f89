//! The pieces that cells share.

mod access;
mod board;
mod buttons;
mod code;
mod keys;
mod maze_picker;
mod prose;
mod transport;

pub use access::Describe;
pub use board::{Camera, Viewport, ZOOMED_CELL};
pub use buttons::{Icon, icon_button, main_button, play_button, segmented, speed_menu, tabs};
pub use code::{pseudocode, rust_source};
pub use keys::take_key;
pub use maze_picker::MazePicker;
pub use prose::{announce, prose};
pub use transport::Transport;
