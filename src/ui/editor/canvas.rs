//! Drawing the board, and the cursor, selection and mirror lines over it.

use egui::{Rect, Response, Shape, Stroke, StrokeKind, Ui, Vec2, pos2};

use super::Editor;
use super::raster::Raster;
use crate::edit::{Area, Ink, Tool};
use crate::figure::square;
use crate::ui::Look;
use crate::ui::widgets::focus_ring;

/// With fewer pixels to a cell there are too many cells in view to draw each as shapes.
const SHAPES_FROM_PIXELS: f32 = 16.0;

impl Editor {
    pub(super) fn draw(&mut self, ui: &Ui, room: Rect, board: &Response) {
        let touched = std::mem::take(&mut self.easel.draft.touched);
        let (maze, reach) = (&**self.easel.maze(), &self.survey.reach);
        let viewport = self.view.viewport(maze, room);
        let has_shapes = viewport.pixels() >= SHAPES_FROM_PIXELS;
        if has_shapes {
            self.raster = Raster::default();
        } else {
            self.raster.draw(ui, viewport, maze, reach, touched);
        }
        viewport.axes(ui);
        viewport.draw(ui, |figure| {
            if has_shapes {
                figure.maze(maze);
                figure.contents(maze, |cell| reach.is_cut_off(maze, cell));
            }
            self.overlay.0.draw(figure, maze);
            if let (Ok(routes), None) = (&self.survey.routes, self.overlay.0.picture()) {
                let path = routes.search.as_ref().map_or(&[][..], |solution| &solution.path);
                figure.routes(maze, path, routes.chase.as_ref().ok(), ui.lang());
            }
            figure.cast(maze);
        });

        let (palette, painter) = (ui.palette(), ui.painter_at(viewport.screen.expand(2.0)));
        painter.rect_stroke(
            viewport.screen,
            0,
            Stroke::new(1.0, palette.rule),
            StrokeKind::Outside,
        );
        let on_screen = |area: Area| {
            viewport.to_screen().transform_rect(square(area.first).union(square(area.last)))
        };
        let (middle, screen) = (on_screen(Area::of(maze)).center(), viewport.screen);
        let mirrors = [
            [pos2(middle.x, screen.top()), pos2(middle.x, screen.bottom())],
            [pos2(screen.left(), middle.y), pos2(screen.right(), middle.y)],
        ];
        for (line, _) in mirrors.iter().zip(self.easel.mirror).filter(|&(_, is_on)| is_on) {
            painter.extend(Shape::dashed_line(line, Stroke::new(2.0, palette.dy.ink), 8.0, 6.0));
        }
        // On a pale line, so that it shows on wall and on floor.
        let ring = |rect: Rect, colour| {
            let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(7.0)));
            painter.rect_stroke(rect, 2, Stroke::new(4.0, palette.card), StrokeKind::Middle);
            painter.rect_stroke(rect, 2, Stroke::new(2.0, colour), StrokeKind::Middle);
        };
        if let Some(area) = self.easel.selection() {
            painter.rect_filled(on_screen(area), 0, palette.open.ink.gamma_multiply(0.16));
            ring(on_screen(area), palette.open.ink);
        }
        if let Some(cursor) =
            self.hands.cursor.filter(|_| self.easel.tool != Tool::Hand || board.has_focus())
        {
            let is_wide = match self.easel.tool {
                Tool::Brush | Tool::Line | Tool::Rectangle => {
                    matches!(self.easel.ink, Ink::Tile(_))
                }
                tool => tool == Tool::Eraser,
            };
            ring(
                on_screen(if is_wide {
                    self.easel.tip(cursor)
                } else {
                    Area::between(cursor, cursor)
                }),
                palette.ink,
            );
        }
        focus_ring(board, room.expand(3.0));
    }
}
