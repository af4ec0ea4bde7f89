//! Taking a cell's shortcuts without robbing the widgets inside it.

use egui::{FocusDirection, Key, Modifiers, Popup, Ui};

use crate::maze::Dir;

/// How many times the key was pressed this frame. Nothing else then sees it.
pub fn take_key(ui: &Ui, modifiers: Modifiers, key: Key) -> usize {
    let on_button = |id| {
        ui.read_response(id)
            .is_some_and(|focused| focused.sense.senses_click() && !focused.sense.senses_drag())
    };
    let presses_button = matches!(key, Key::Space | Key::Enter)
        && ui.memory(|memory| memory.focused()).is_some_and(on_button);
    if presses_button || Popup::is_any_open(ui) || ui.text_edit_focused() {
        return 0;
    }
    let presses = ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
    if presses > 0 {
        // egui would also move the focus with an arrow.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    presses
}

/// Gives this frame's Tab to the next control to be drawn, whichever has had it so far.
pub fn restart_tab(ui: &Ui) {
    ui.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(FocusDirection::Next);
    });
}

/// The arrows pressed in this frame.
pub fn take_arrows(ui: &Ui, modifiers: Modifiers) -> Vec<Dir> {
    let keys =
        [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft].into_iter().zip(Dir::ALL);
    keys.flat_map(|(key, dir)| std::iter::repeat_n(dir, take_key(ui, modifiers, key))).collect()
}

/// Whether Enter was pressed in a line of text.
pub fn is_entered(field: &egui::Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A field has an undo of its own, which would bring back what it held for another purpose.
pub fn forget_typing(ui: &Ui) {
    ui.data_mut(|data| data.remove_by_type::<egui::text_edit::TextEditState>());
}
