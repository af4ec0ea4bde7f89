//! The open list moves as its search moves it, in a vessel that shows what kind of list it is.

use egui::{Key, Rect, Role, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use super::inspector::Painting;
use crate::support::fenced;

fn searching(algo: &str) -> Window {
    let algo = format!("algo = '{algo}'");
    let mut window =
        Window::reading(&fenced(&["show = 'astar'", "maze = 'wall'", "step = 1", &algo]));
    window.wait(1.0);
    window
}

impl Window {
    /// Where each row of a list belongs, by its cell.
    fn rows(&self, list: &str) -> Vec<(String, Rect)> {
        let row = |node: egui_kittest::Node| {
            let label = node.accesskit_node().label().filter(|label| label.starts_with(list))?;
            Some((label[label.find('(')?..=label.find(')')?].to_owned(), node.rect()))
        };
        self.query_all_by_role(Role::Row).filter_map(row).collect()
    }

    /// Where a cell's row is painted in this frame, and how solidly.
    fn painted(&self, cell: &str) -> Option<(Rect, u8)> {
        let words = Painting::of(&self.output().shapes).words;
        let leftmost = |a: &&_, b: &&_| {
            let [a, b]: [&&super::inspector::Words; 2] = [a, b];
            a.ink.left().total_cmp(&b.ink.left())
        };
        let rows = [self.rows("Open"), self.rows("Closed")].concat();
        let pane = rows.iter().map(|(_, rect)| *rect).reduce(Rect::union)?.expand(40.0);
        let own = words.iter().filter(|own| own.text == cell && pane.intersects(own.ink));
        own.min_by(leftmost).map(|own| (own.ink, own.colour.a()))
    }
}

#[test]
fn an_entry_leaves_the_top_and_new_ones_slot_into_place() {
    let mut window = searching("astar");
    let before = window.rows("Open");
    let (taken, top) = before[0].clone();
    window.keys(&[Key::ArrowRight]);
    let (fresh, slot) = (window.rows("Open").into_iter())
        .find(|(cell, _)| before.iter().all(|(old, _)| old != cell))
        .unwrap();
    let closed = window.rows("Closed").into_iter().find(|(cell, _)| *cell == taken).unwrap().1;
    let (mut heights, mut opacities) = (Vec::new(), Vec::new());
    for _ in 0..12 {
        heights.extend(window.painted(&taken).map(|(ink, _)| ink.center().y));
        opacities.push(window.painted(&fresh).map_or(0, |(_, opacity)| opacity));
        window.step();
    }
    let is_between = |y: &f32| !top.y_range().contains(*y) && !closed.y_range().contains(*y);
    assert!(heights.iter().any(is_between), "{heights:?} from {top:?} to {closed:?}");
    assert!(closed.y_range().contains(heights[heights.len() - 1]));
    assert!(opacities.is_sorted() && opacities[0] == 0 && opacities[11] == 255, "{opacities:?}");
    assert!(slot.contains_rect(window.painted(&fresh).unwrap().0));
    window.rests();
}

#[test]
fn a_queue_a_stack_and_a_priority_queue_look_different() {
    let outline = |(algo, caption)| {
        let window = searching(algo);
        window.says(caption);
        let top = window.rows("Open")[0].1;
        let margin = Rect::from_x_y_ranges(top.left() - 16.0..=top.left(), top.y_range());
        let drawn = window.output().shapes.iter().map(|clipped| &clipped.shape);
        let corners = |shape: &Shape| match shape {
            Shape::LineSegment { .. } => Some(2),
            Shape::Path(path) => Some(path.points.len()),
            _ => None,
        };
        let beside = drawn.filter(|shape| shape.visual_bounding_rect().intersects(margin));
        Vec::from_iter(beside.filter_map(corners))
    };
    let [queue, stack, heap] = [
        ("bfs", "queue: first in, first out"),
        ("dfs", "stack: last in, first out"),
        ("astar", "priority queue: lowest F first"),
    ]
    .map(outline);
    assert!(queue != stack && stack != heap && heap != queue, "{queue:?} {stack:?} {heap:?}");
}
