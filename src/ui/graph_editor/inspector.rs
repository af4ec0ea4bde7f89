//! The row above the picture, for the node or the edge that is chosen.

use egui::text::{CCursor, CCursorRange};
use egui::{Button, Event, Key, Label, RichText, TextEdit, Ui};

use super::{Chosen, GraphEditor};
use crate::graph::{LONGEST_NAME, Node, Table, cost_from};
use crate::maze::End;
use crate::text::{Message, msg};
use crate::ui::Look;
use crate::ui::widgets::{Icon, icon_button, segmented};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Guess,
    Cost,
    CostBack,
}

/// Of an edge between two nodes, as seen from the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Both,
    There,
    Back,
}

impl Direction {
    pub fn next(self) -> Self {
        match self {
            Self::Both => Self::There,
            Self::There => Self::Back,
            Self::Back => Self::Both,
        }
    }
}

impl GraphEditor {
    /// The table of H that is on show.
    pub(super) fn table(&self) -> Table {
        self.setup().sides.search.table().unwrap_or_default()
    }

    pub(super) fn inspector(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 6.0;
        self.wants_node |= ui.button(ui.tr(msg!("graph-add-node"))).clicked();
        ui.separator();
        let hint = match self.chosen {
            _ if let Some(from) = self.joining => {
                msg!("graph-hint-joining", name = self.graph().name(from))
            }
            None => msg!("graph-hint"),
            Some(chosen) => {
                match chosen {
                    Chosen::Node(node) => self.about_node(ui, node),
                    Chosen::Edge(ends) => self.about_edge(ui, ends),
                }
                if icon_button(ui, Icon::Delete, msg!("graph-delete"), true).clicked() {
                    self.delete();
                }
                self.wanted = None;
                return;
            }
        };
        self.wanted = None;
        ui.add(Label::new(RichText::new(ui.tr(hint)).weak()).truncate());
    }

    /// Returns what has just been typed in it.
    fn field(&mut self, ui: &mut Ui, field: Field, name: Message, value: String) -> Option<String> {
        let (id, name, text) =
            (ui.scope_id().with(field as u8), ui.tr(name), &mut self.fields[field as usize]);
        if !ui.memory(|memory| memory.has_focus(id)) {
            *text = value;
        }
        ui.weak(&name);
        let width = if field == Field::Name { 120.0 } else { 56.0 };
        let mut shown = TextEdit::singleline(text)
            .id(id)
            .char_limit(LONGEST_NAME)
            .desired_width(width)
            .margin(5)
            .show(ui);
        let response = shown.response.response.accessible_name(name);
        if self.wanted == Some(field) || response.gained_focus() {
            response.request_focus();
            // What is typed then replaces it all, and undo cannot bring back another node's.
            shown.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(text.chars().count()),
            )));
            shown.state.clear_undoer();
            shown.state.store(ui, id);
        }
        if response.lost_focus() {
            self.complaint = None;
            self.draft.end_gesture();
            // The key that left the field is not for the picture too.
            ui.input_mut(|input| {
                input.events.retain(|event| {
                    !matches!(event, Event::Key { key: Key::Enter | Key::Escape, .. })
                })
            });
        }
        response.changed().then(|| text.clone())
    }

    fn about_node(&mut self, ui: &mut Ui, mut node: Node) {
        if let Some(typed) =
            self.field(ui, Field::Name, msg!("graph-name"), self.graph().name(node).to_owned())
        {
            let renamed = self.change(Some("name"), |graph| graph.rename(node, &typed));
            node = *renamed.as_ref().unwrap_or(&node);
            (self.chosen, self.complaint) = (Some(Chosen::Node(node)), renamed.err());
        }
        let table = self.table();
        let name = msg!("verbatim", text = table.to_string().to_uppercase());
        if let Some(typed) =
            self.field(ui, Field::Guess, name, self.graph().h(table, node).in_full())
        {
            self.complaint = cost_from(&typed)
                .map(|h| self.change(Some("h"), |graph| graph.set_h(table, node, h)))
                .err();
        }
        if ui
            .add(
                Button::new(ui.tr(msg!("graph-start")))
                    .selected(self.graph().start() == Some(node)),
            )
            .clicked()
        {
            self.change(None, |graph| graph.place(End::Start, node));
        }
        if ui
            .add(Button::new(ui.tr(msg!("graph-goal"))).selected(self.graph().is_goal(node)))
            .clicked()
        {
            self.change(None, |graph| graph.toggle_goal(node));
        }
        if ui.button(ui.tr(msg!("graph-join"))).clicked() {
            self.joining = Some(node);
        }
    }

    pub(super) fn direction(&self, [a, b]: [Node; 2]) -> Direction {
        match (self.graph().cost(a, b), self.graph().cost(b, a)) {
            (Some(_), None) => Direction::There,
            (None, Some(_)) => Direction::Back,
            _ => Direction::Both,
        }
    }

    pub(super) fn direct(&mut self, [a, b]: [Node; 2], direction: Direction) {
        let cost = self.graph().cost(a, b).or(self.graph().cost(b, a));
        let costs = [Direction::Back, Direction::There]
            .map(|barred| cost.filter(|_| direction != barred || a == b));
        self.change(None, |graph| graph.join([a, b], costs));
    }

    fn about_edge(&mut self, ui: &mut Ui, [a, b]: [Node; 2]) {
        let graph = self.graph().clone();
        let short = |node| String::from_iter(graph.name(node).chars().take(12));
        let (mut direction, sign) =
            (self.direction([a, b]), |sign: &str| msg!("verbatim", text = sign));
        ui.strong(short(a));
        if segmented(
            ui,
            &mut direction,
            [
                (Direction::Back, sign("←")),
                (Direction::Both, sign("↔")),
                (Direction::There, sign("→")),
            ],
        ) {
            return self.direct([a, b], direction);
        }
        ui.strong(short(b));
        let [there, back] = [graph.cost(a, b), graph.cost(b, a)];
        // Two ways that differ keep a field each, even while they pass through the same number.
        let (memo, differ_now) = (
            ui.scope_id().with("differ"),
            there.zip(back).is_some_and(|(there, back)| there != back),
        );
        let differ = differ_now
            || (ui.text_edit_focused()
                && ui.data(|data| data.get_temp(memo)) == Some(Some([a, b])));
        ui.data_mut(|data| data.insert_temp(memo, differ.then_some([a, b])));
        if let Some(typed) = self.field(
            ui,
            Field::Cost,
            msg!("graph-cost"),
            there.or(back).unwrap_or_default().in_full(),
        ) {
            let costs =
                |cost| [there.and(Some(cost)), if differ { back } else { back.and(Some(cost)) }];
            self.complaint = cost_from(&typed)
                .map(|cost| self.change(Some("cost"), |graph| graph.join([a, b], costs(cost))))
                .err();
        }
        if differ
            && let Some(typed) = self.field(
                ui,
                Field::CostBack,
                msg!("graph-cost-back"),
                back.unwrap_or_default().in_full(),
            )
        {
            self.complaint = cost_from(&typed)
                .map(|cost| {
                    self.change(Some("back"), |graph| graph.join([a, b], [there, Some(cost)]))
                })
                .err();
        }
    }
}
