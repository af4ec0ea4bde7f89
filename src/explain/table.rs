//! A search as it is written in an exam: a row for each step.

use crate::search::{Entry, Event, Names, Options, SearchAt, Status};
use crate::text::{Lang, Message, list, msg, not_a_formula};

/// The lists as they stand at the end of a step.
pub struct StepRow {
    pub step: usize,
    pub taken: String,
    pub open: String,
    pub closed: String,
}

impl StepRow {
    pub(crate) fn headings(options: Options, names: &Names) -> [Message; 4] {
        let open = match options.algorithm.ranks() {
            true => msg!("table-open-by", letter = options.algorithm.takes().letter()),
            false => msg!("table-open"),
        };
        let (open, closed) = match options.algorithm {
            own if own.deepens() => (msg!("table-stack"), msg!("table-path")),
            _ if options.tree => (open, msg!("table-expanded")),
            _ => (open, msg!("table-closed")),
        };
        [msg!("table-step"), names.worded(msg!("table-taken")), open, closed]
    }

    /// The row of a step, as far as `at` has got in it. A list of more than `most` is cut short.
    pub fn new(at: SearchAt, step: usize, most: usize) -> Self {
        let at = at.run.at(at.line.min(at.run.steps.last_line_of(step)));
        let (open, expanded, name) = (at.open(), at.expanded(), |entry| name(at, entry));
        let more = |all: usize| (all > most).then(|| format!("… (+{})", all - most));
        let first_open = open.iter().take(most).map(|row| label(at, row.entry));

        // A reopened node has left the closed list, until it is closed again.
        let is_still_closed = |entry: &Entry| {
            !at.run.options.algorithm.can_reopen()
                || at.run.options.tree
                || at.node(entry.node).is_some_and(|(row, _)| row.entry == *entry)
        };
        let last_closed = (expanded.saturating_sub(most)..expanded).map(|row| at.closed(row).entry);
        let last_closed = last_closed.filter(is_still_closed).map(name);
        let closed = match at.limit() {
            Some(_) => {
                let way = at.way_here();
                let last = way[way.len().saturating_sub(most)..].iter().copied().map(name);
                Vec::from_iter(more(way.len()).into_iter().chain(last)).join("→")
            }
            None => list(more(expanded).into_iter().chain(last_closed)),
        };
        let taken = match at.event() {
            Event::Pass { limit, .. } => Some(format!("≤ {}", at.run.names.cost(limit))),
            _ => at.current().map(|entry| label(at, entry)),
        };
        let or_dash = |text: String| if text.is_empty() { "–".to_owned() } else { text };
        Self {
            step,
            taken: or_dash(taken.unwrap_or_default()),
            open: or_dash(list(first_open.chain(more(open.len())))),
            closed: or_dash(closed),
        }
    }

    pub(crate) fn into_cells(self) -> [String; 4] {
        [self.step.to_string(), self.taken, self.open, self.closed]
    }

    /// For a spreadsheet: the headings, and the steps so far, or the last of very many.
    pub fn all(at: SearchAt, lang: Lang) -> Vec<Vec<String>> {
        const MOST_ROWS: usize = 2_000;
        const MOST_LISTED: usize = 300;
        let steps = (at.step() + 1).saturating_sub(MOST_ROWS)..=at.step();
        let cells = |step| {
            Self::new(at, step, MOST_LISTED).into_cells().map(|cell| not_a_formula(&cell)).into()
        };
        [Self::headings(at.run.options, &at.run.names).map(|heading| heading.text(lang)).into()]
            .into_iter()
            .chain(steps.map(cells))
            .collect()
    }
}

/// One that is reached from the goal has an arrow.
fn name(at: SearchAt, entry: Entry) -> String {
    let name = if at.run.names.graph().is_some() {
        at.run.names.of(entry.node)
    } else {
        at.run.label(entry.node)
    };
    if entry.is_backward { format!("←{name}") } else { name }
}

/// A node and the number that the search goes by. In tree search on a graph, it is the whole path.
fn label(at: SearchAt, entry: Entry) -> String {
    const LONGEST_PATH: usize = 12;
    let (options, names) = (at.run.options, &at.run.names);
    let length = if options.tree && !options.algorithm.deepens() && names.graph().is_some() {
        LONGEST_PATH
    } else {
        1
    };
    let mut way_back = at.run.ancestry(entry).map(|entry| name(at, entry));
    let mut path = Vec::from_iter(way_back.by_ref().take(length));
    path.extend(way_back.next().filter(|_| length > 1).map(|_| "…".to_owned()));
    path.reverse();
    let key = names.cost(options.algorithm.takes().key(entry.g, entry.h));
    match (options.algorithm.ranks() || options.algorithm.guesses(), names.are_cells()) {
        (false, _) => path.join("→"),
        (true, false) => format!("{} ({key})", path.join("→")),
        (true, true) => format!("{} {key}", path.join("→")),
    }
}

/// For a spreadsheet: each entry of the search tree so far, with the number of its parent's.
pub fn tree_rows(at: SearchAt, lang: Lang) -> Vec<Vec<String>> {
    let (names, text) = (&at.run.names, |message: Message| message.text(lang));
    let [node, parent, taken, state] =
        [msg!("table-node"), msg!("legend-parent"), msg!("table-step"), msg!("csv-list")].map(text);
    let headings = vec![
        "#".to_owned(),
        node,
        parent,
        "F".to_owned(),
        "G".to_owned(),
        "H".to_owned(),
        taken,
        state,
    ];
    let row = |number: u32| {
        let (row, step) = (at.run.row(number), at.step_that_took(number));
        let state = match at.status(number) {
            Some(Status::Open) => msg!("legend-open"),
            Some(Status::Taken) => msg!("legend-current"),
            Some(Status::Closed) => msg!("legend-closed"),
            None if at.was_cut_off(number) => msg!("legend-cut-off"),
            None => msg!("legend-replaced"),
        };
        let parent = row.parent.map(|parent| (parent.number + 1).to_string()).unwrap_or_default();
        let mut cells =
            vec![(number + 1).to_string(), not_a_formula(&names.of(row.entry.node)), parent];
        cells.extend([row.entry.f(), row.entry.g, row.entry.h].map(|cost| names.cost(cost)));
        cells.extend([
            step.map(|step| step.to_string()).unwrap_or_default(),
            text(names.worded(state)),
        ]);
        cells
    };
    [headings].into_iter().chain(at.remembered().map(row)).collect()
}
