//! A large maze as textures. Only the blocks that change are coloured again, so a frame costs the
//! same however large the maze is.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};

use crate::edit::{Area, BLOCK, Reach, Touched};
use crate::figure::cell_colour;
use crate::maze::{Maze, Pos, Tile};
use crate::ui::Look;
use crate::ui::widgets::Viewport;

/// Texels along a side of one texture.
const SHEET: i32 = 256;

#[derive(Default)]
pub struct Raster {
    /// The cells along a side of one texel, whether texels blend, and whether the theme is dark.
    made_for: (i32, bool, bool),
    /// Those in view, by their top left cell.
    sheets: HashMap<Pos, TextureHandle>,
}

struct Colourist<'a> {
    maze: &'a Maze,
    reach: &'a Reach,
    stride: i32,
    /// By whether a cell is reached, and then by its kind.
    colours: [[Color32; Tile::ALL.len()]; 2],
}

impl Colourist<'_> {
    fn area(&self, first: Pos, side: i32) -> Area {
        Area::between(first, Area::of(self.maze).nearest(Area::at(first, side, side).last))
    }

    /// Each texel is the mean of its cells. One cell for all would turn a fine maze into solid wall.
    fn image(&self, area: Area) -> ColorImage {
        let stride = self.stride as usize;
        let size = [area.width(), area.height()].map(|cells| (cells as usize).div_ceil(stride));
        let mut sums = vec![[0_u32; 4]; size[0] * size[1]];
        for (row, y) in (area.first.y..=area.last.y).enumerate() {
            let reached =
                self.reach.along(self.maze, Pos::new(area.first.x, y), area.width() as usize);
            let sums = &mut sums[row / stride * size[0]..];
            for (column, tile) in self.maze.row(y, area.first.x..area.last.x + 1).enumerate() {
                let colour =
                    self.colours[usize::from(reached.get(column) != Some(&false))][tile.place()];
                let sum = &mut sums[column >> stride.ilog2()];
                let [red, green, blue, _] = colour.to_array().map(u32::from);
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
            }
        }
        let mean = |[red, green, blue, count]: [u32; 4]| {
            Color32::from_rgb((red / count) as u8, (green / count) as u8, (blue / count) as u8)
        };
        ColorImage::new(size, sums.into_iter().map(mean).collect())
    }
}

impl Raster {
    pub fn draw(
        &mut self,
        ui: &Ui,
        viewport: Viewport,
        maze: &Maze,
        reach: &Reach,
        touched: Touched,
    ) {
        let (palette, pixels) = (ui.palette(), viewport.pixels() * ui.pixels_per_point());
        // A texel is never smaller than a pixel, nor larger than a block.
        let stride = (((1.0 / pixels).ceil() as u32).next_power_of_two() as i32).min(BLOCK);
        let is_smooth = pixels < 3.0;
        if std::mem::replace(&mut self.made_for, (stride, is_smooth, palette.is_dark))
            != self.made_for
            || touched.is_everything
        {
            self.sheets.clear();
        }
        let colours = [false, true]
            .map(|is_reached| Tile::ALL.map(|tile| cell_colour(palette, tile, is_reached)));
        let colourist = Colourist { maze, reach, stride, colours };
        let side = SHEET * stride;
        let options = if is_smooth { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let sheet_of = |cell: Pos| Pos::new(cell.x / side * side, cell.y / side * side);
        for block in touched.blocks {
            if let Some(texture) = self.sheets.get_mut(&sheet_of(block)) {
                let corner = [block.x, block.y].map(|place| (place % side / stride) as usize);
                texture.set_partial(corner, colourist.image(colourist.area(block, BLOCK)), options);
            }
        }

        let [first, last] = [viewport.screen.min, viewport.screen.max]
            .map(|corner| sheet_of(viewport.cell_at(corner)));
        self.sheets.retain(|&sheet, _| Area::between(first, last).contains(sheet));
        for y in (first.y..=last.y).step_by(side as usize) {
            for x in (first.x..=last.x).step_by(side as usize) {
                let area = colourist.area(Pos::new(x, y), side);
                let texture = self
                    .sheets
                    .entry(area.first)
                    .or_insert_with(|| ui.load_texture("maze", colourist.image(area), options));
                let cells = Rect::from_min_size(
                    pos2(x as f32, y as f32),
                    texture.size_vec2() * stride as f32,
                );
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter_at(viewport.screen).image(
                    texture.id(),
                    viewport.to_screen().transform_rect(cells),
                    whole,
                    Color32::WHITE,
                );
            }
        }
    }
}
