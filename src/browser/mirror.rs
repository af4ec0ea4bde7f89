//! A canvas says nothing to a screen reader, so what is on it is listed as hidden text.

use std::collections::HashMap;

use egui::accesskit::{Node, NodeId, Role};
use egui::{Context, FullOutput, Plugin};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn mirror(json: &str);
}

#[derive(Default)]
pub struct Mirror {
    sent: String,
}

#[derive(Serialize)]
struct Item {
    id: String,
    words: String,
    is_live: bool,
    has_focus: bool,
    /// Left, top, width and height, in the page's pixels.
    place: [i32; 4],
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = output.platform_output.accesskit_update.take() else { return };
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let (mut items, mut waiting) =
            (Vec::new(), Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root)));
        while let Some(id) = waiting.pop() {
            let Some(node) = nodes.get(&id).filter(|node| node.role() != Role::TextRun) else {
                continue;
            };
            waiting.extend(node.children().iter().rev());
            let mut words: Vec<_> = [node.label(), node.value()]
                .into_iter()
                .flatten()
                .filter(|words| !words.is_empty())
                .collect();
            words.dedup();
            if let Some(rect) = node.bounds().filter(|_| !words.is_empty()) {
                let place = [rect.x0, rect.y0, rect.width(), rect.height()];
                items.push(Item {
                    id: id.0.to_string(),
                    words: words.join(": "),
                    is_live: node.live().is_some(),
                    has_focus: id == tree.focus,
                    place: place.map(|points| (points as f32 * ctx.zoom_factor()) as i32),
                });
            }
        }
        let json = serde_json::to_string(&items).expect("items are plain data");
        if json != self.sent {
            mirror(&json);
            self.sent = json;
        }
    }
}
