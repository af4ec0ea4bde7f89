//! What a screen reader says unasked: all the sentences that have just changed, as one. Of several
//! that arrive together, as the two sides' do, Orca speaks only the first.

use egui::accesskit::Live;
use egui::{Context, Id, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::Describe;

type Sentence = (Id, String);

#[derive(Clone, Default)]
struct Spoken {
    sentences: Vec<Sentence>,
    cells: Vec<Id>,
}

#[derive(Clone, Default)]
struct Speech {
    before: Spoken,
    now: Spoken,
    said: Vec<Sentence>,
}

fn speech<R>(ctx: &Context, with: impl FnOnce(&mut Speech) -> R) -> R {
    ctx.data_mut(|data| with(data.get_temp_mut_or_default(Id::NULL)))
}

/// Has a label spoken whenever it appears or changes.
pub fn speak(label: &Response) {
    let words = label.ctx.accesskit_node_builder(label.id, |node| node.value().map(str::to_owned));
    words.flatten().into_iter().for_each(|words| speak_as(label, words));
}

/// The same for a widget that is not one label.
pub fn speak_as(widget: &Response, words: String) {
    speech(&widget.ctx, |speech| speech.now.sentences.push((widget.id, words)));
}

/// A cell that has only just been laid out, by scrolling or by Tab, has no news.
pub fn quiet_at_first<R>(ui: &mut Ui, show: impl FnOnce(&mut Ui) -> R) -> R {
    let (cell, first) = (ui.scope_id(), speech(ui, |speech| speech.now.sentences.len()));
    let shown = show(ui);
    speech(ui, |Speech { before, now, .. }| {
        if !before.cells.contains(&cell) {
            before.sentences.extend_from_slice(&now.sentences[first..]);
        }
        now.cells.push(cell);
    });
    shown
}

/// Once a frame, after all else.
pub fn say_what_changed(ui: &Ui) {
    let mut words: Vec<String> = speech(ui, |Speech { before, now, said }| {
        let news = now.sentences.iter().filter(|sentence| !before.sentences.contains(sentence));
        let news: Vec<Sentence> = news.cloned().collect();
        if !news.is_empty() || said.iter().any(|sentence| !now.sentences.contains(sentence)) {
            *said = news;
        }
        *before = std::mem::take(now);
        said.iter().map(|(_, words)| words.clone()).collect()
    });
    words.dedup();
    let id = ui.scope_id().with("speech");
    ui.interact(Rect::from_pos(Pos2::ZERO), id, Sense::hover()).describe_as(WidgetInfo::labeled(
        Role::Label,
        true,
        words.join("\n"),
    ));
    ui.accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}
