//! The pieces that cells share.

mod access;
mod board;
mod buttons;
mod code;
mod editor;
mod fold;
mod icon;
mod keys;
mod maze_picker;
mod plot;
mod prose;
mod swipe;
mod transport;

pub use access::{Describe, focus_ring, focus_when_new};
pub use board::{Camera, Viewport, ZOOMED_CELL};
pub use buttons::{
    checkbox, icon_button, main_button, menu, play_button, rule_menu, segmented, speed_menu, tabs,
};
pub use code::{listed, pseudocode, rust_source};
pub use editor::code_editor;
pub use fold::{fold, key_table};
pub use icon::Icon;
pub use keys::{restart_tab, take_arrows, take_key};
pub use maze_picker::MazePicker;
pub use plot::still_plot;
pub use prose::{announce, prose};
pub use swipe::{is_by_touch, swipe};
pub use transport::Transport;
