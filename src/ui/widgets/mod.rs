//! The pieces that cells share.

mod access;
mod board;
mod buttons;
mod code;
mod cursor;
mod editor;
mod fold;
mod graph_view;
mod icon;
mod indent;
mod keys;
mod own_code;
mod picker;
mod plot;
mod prose;
mod speech;
mod swipe;
mod transport;
mod variables;

pub use access::{Describe, focus_ring, focus_when_new};
pub use board::{Camera, Viewport};
pub use buttons::{
    checkbox, icon_button, invitation, main_button, menu, play_button, quieten, segmented,
    speed_menu, square_boxes, tabs, tabs_or_menu,
};
pub use code::{listed, pseudocode, pseudocode_size, source_code};
pub use cursor::{move_cursor, speak_cursor};
pub use editor::{Marked, code_editor};
pub use fold::fold;
pub use graph_view::{GraphView, Placed, thumbnail};
pub use icon::Icon;
pub use keys::{forget_typing, is_entered, restart_tab, take_arrows, take_key};
pub use own_code::{OwnCode, pilot_menu, rule_menu};
pub use picker::Picker;
pub use plot::{mark_label, still_plot};
pub use prose::{
    announce, announce_within, complain, fitted, one_line, prose, sentence, sentence_height,
};
pub use speech::{quiet_at_first, say_what_changed, speak, speak_as};
pub use swipe::{is_by_touch, swipe};
pub use transport::{Transport, Trim};
pub use variables::variables;
