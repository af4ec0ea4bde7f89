//! Programs for a student to finish. Each holds its maze and prints a trace, and has no search.

use crate::maze::{Maze, Pos};
use crate::text::{Lang, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Language {
    Python,
    Java,
}

impl Language {
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Python => "search.py",
            Self::Java => "Search.java",
        }
    }

    pub(crate) fn starter(self, maze: &Maze, lang: Lang) -> String {
        let (template, indent, wraps) = match self {
            Self::Python => (include_str!("search.py"), "    ", ["False", "True"]),
            Self::Java => (include_str!("Search.java"), "        ", ["false", "true"]),
        };
        let symbol = |cell: Pos| match maze.toll(cell) {
            _ if !maze.is_floor(cell) => '#',
            1 => '.',
            toll => char::from(b'0' + toll as u8),
        };
        let row = |y| {
            format!(
                "{indent}\"{}\",",
                String::from_iter((0..maze.width()).map(|x| symbol(Pos::new(x, y))))
            )
        };
        let cells = |cells: &[Pos]| {
            let each = cells.iter().map(|cell| {
                format!(
                    "{}({}, {})",
                    if self == Self::Java { "new Cell" } else { "" },
                    cell.x,
                    cell.y
                )
            });
            crate::text::list(each)
        };
        let words = [
            ("about", msg!("starter-about")),
            ("legend", msg!("starter-legend")),
            ("neighbours", msg!("starter-neighbours")),
            ("cost", msg!("starter-cost")),
            ("guess", msg!("starter-guess")),
            ("expand", msg!("starter-expand")),
            ("search", msg!("starter-search")),
        ];
        let values = [
            ("rows", (0..maze.height()).map(row).collect::<Vec<_>>().join("\n")),
            ("start", cells(maze.starts().get(..1).unwrap_or_default())),
            ("goals", cells(maze.goals())),
            ("wraps", wraps[usize::from(maze.wraps())].to_owned()),
        ];
        let all = words.into_iter().map(|(name, words)| (name, words.text(lang))).chain(values);
        all.fold(template.to_owned(), |text, (name, value)| {
            text.replace(&format!("${name}"), &value)
        })
    }
}
