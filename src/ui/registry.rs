//! A widget and a figure for each line of `notebook/cells/registry.rs`.

use super::cell::{CellWidget, Makings, When, WidgetFor};
use super::export::Poster;
use super::question;
use crate::notebook::cells::with_cells;
use crate::notebook::{Cell, Exhibit};
use crate::text::{Message, msg};

macro_rules! widgets {
    ($($view:ident = $_name:literal, $_own:ty, $module:ident::$widget:ident;)*) => {
        fn open(makings: Makings) -> Option<Box<dyn CellWidget>> {
            Some(match makings.activity.exhibit.as_ref()? {
                $(Exhibit::$view(own) => Box::new(super::$module::$widget::open(own, makings)?),)*
            })
        }

        /// A cell's figure, with no window.
        pub fn poster(makings: Makings, when: When) -> Result<Poster, Message> {
            let exhibit = makings.activity.exhibit.as_ref().ok_or(msg!("figure-nothing"))?;
            if when.step.is_some() && !exhibit.view().traits().has_steps {
                return Err(msg!("figure-no-steps"));
            }
            match exhibit {
                $(Exhibit::$view(own) => super::$module::$widget::figure(own, makings, when),)*
            }
        }
    };
}
with_cells!(widgets);

pub fn widget(cell: &Cell) -> Box<dyn CellWidget> {
    let Cell { activity, ground, controls, .. } = cell;
    let setup = ground.as_ref().map(|ground| &ground.setup);
    let makings = Makings { activity, setup, controls: controls.as_ref() };
    let exhibit = activity.question.is_none().then(|| open(makings)).flatten();
    exhibit.unwrap_or_else(|| question::widget(cell))
}
