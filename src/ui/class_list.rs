//! A class list, pasted or opened, and shown as it was read so that the teacher can correct it.

use std::path::Path;
use std::sync::Arc;

use egui::{Button, Checkbox, ComboBox, Label, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::Look;
use super::layout::{from_right, row};
use super::theme::{BODY, CONTROL_HEIGHT, SMALL, bold};
use super::widgets::{complain, menu};
use crate::files::{self, in_file};
use crate::homework::list::{Choices, Reading, Table, Use};
use crate::homework::{ListFile, Roster};
use crate::text::{Message, excerpt, msg};

const ROW: f32 = 24.0;
const COLUMN: f32 = 148.0;
const MARGIN: f32 = 60.0;
const MOST_COLUMNS: usize = 50;

#[derive(Default)]
pub struct ClassList {
    file: Option<ListFile>,
    typed: String,
    table: Option<(Arc<Table>, Reading)>,
    roster: Option<Result<Arc<Roster>, Message>>,
}

fn use_name(purpose: Option<Use>) -> Message {
    match purpose {
        Some(Use::Name) => msg!("roster-use-name"),
        Some(Use::Number) => msg!("roster-use-number"),
        Some(Use::Address) => msg!("roster-use-address"),
        _ => msg!("roster-use-none"),
    }
}

fn uses(reading: &Reading) -> [(Use, &[usize]); 3] {
    [
        (Use::Name, &reading.names),
        (Use::Number, reading.number.as_slice()),
        (Use::Address, reading.address.as_slice()),
    ]
}

/// A name may be in several columns, and the others in one.
fn give_use(choices: &mut Choices, reading: &Reading, column: usize, new: Option<Use>) {
    for (purpose, columns) in uses(reading) {
        let mut columns = columns.to_vec();
        columns.retain(|&own| own != column && (purpose == Use::Name || Some(purpose) != new));
        columns.extend((Some(purpose) == new).then_some(column));
        columns.sort();
        choices.columns.insert(purpose, columns);
    }
}

impl ClassList {
    pub fn of(file: Option<ListFile>) -> Self {
        let pasted = file.as_ref().filter(|own| own.name.is_empty());
        let typed = pasted.map(|own| String::from_utf8_lossy(&own.bytes).into_owned());
        let table = file.as_ref().map(ListFile::table).zip(file.as_ref().map(|own| &own.choices));
        Self {
            typed: typed.unwrap_or_default(),
            roster: table.clone().map(|(table, choices)| Roster::of(table?, choices).map(Arc::new)),
            table: table.and_then(|(table, choices)| {
                let table = table.ok()?;
                Some((table.clone(), Reading::of(&table, choices)))
            }),
            file,
        }
    }

    /// One that cannot be read leaves the present one as it is.
    pub fn open(&mut self, path: &Path) -> Result<(), Message> {
        let file = files::read_list(path)?;
        file.table().map_err(|cause| in_file(path, cause))?;
        *self = Self::of(Some(file));
        Ok(())
    }

    pub fn file(&self) -> Option<&ListFile> {
        self.file.as_ref()
    }

    pub fn roster(&self) -> Option<&Arc<Roster>> {
        self.roster.as_ref()?.as_ref().ok()
    }

    pub fn choose(&mut self, choices: Choices) {
        if let Some(file) = self.file.clone().filter(|own| own.choices != choices) {
            *self = Self::of(Some(ListFile { choices, ..file }));
        }
    }

    /// In at most that height.
    pub fn show(&mut self, ui: &mut Ui, height: f32) -> Result<(), Message> {
        let (bottom, name) = (ui.cursor().top() + height, ui.tr(msg!("roster-field")));
        let mut choices = self.file.as_ref().map(|own| own.choices.clone()).unwrap_or_default();
        let bar = ui.horizontal(|ui| {
            ui.label(RichText::new(&name).font(bold(BODY)));
            from_right(ui, |ui| {
                let browses = ui.button(ui.tr(msg!("roster-open"))).clicked();
                let clears =
                    self.file.is_some() && ui.button(ui.tr(msg!("marking-clear"))).clicked();
                self.table
                    .iter()
                    .for_each(|(table, reading)| menus(ui, table, reading, &mut choices));
                self.file.iter().for_each(|own| {
                    drop(ui.add(Label::new(RichText::new(&own.name).weak()).truncate()))
                });
                (browses, clears)
            })
        });
        if self.file.as_ref().is_none_or(|own| own.name.is_empty()) {
            let field = TextEdit::multiline(&mut self.typed)
                .id_salt("class list")
                .hint_text(ui.tr(msg!("roster-hint")))
                .char_limit(1 << 20)
                .desired_rows(3)
                .desired_width(f32::INFINITY)
                .margin(6);
            let area =
                ScrollArea::vertical().id_salt("class").max_height(72.0).min_scrolled_height(72.0);
            if area.show(ui, |ui| ui.add(field).accessible_name(name)).inner.changed() {
                // Rows are chosen by their numbers, which may just have changed.
                choices.students.clear();
                let file = ListFile {
                    name: String::new(),
                    bytes: self.typed.as_bytes().into(),
                    choices: choices.clone(),
                };
                let read = Self::of(Some(file).filter(|_| !self.typed.trim().is_empty()));
                *self = Self { typed: std::mem::take(&mut self.typed), ..read };
            }
        }
        self.findings(ui);
        if let Some((table, reading)) = &self.table {
            grid(ui, table, reading, &mut choices, (bottom - ui.cursor().top()).max(4.0 * ROW));
        }
        self.choose(choices);
        let (browses, clears) = bar.inner;
        if clears {
            *self = Self::default();
        }
        browses.then(files::pick_file).flatten().map_or(Ok(()), |path| self.open(&path))
    }

    fn findings(&self, ui: &mut Ui) {
        let roster = match &self.roster {
            Some(Ok(roster)) => roster,
            Some(Err(cause)) => return complain(ui, cause.clone()),
            None => return,
        };
        let (students, palette) = (&roster.students, ui.palette());
        let [first, last] = [0, students.len() - 1].map(|place| excerpt(&students[place].label()));
        let found = ui.tr(msg!("roster-count", count = students.len(), first = first, last = last));
        let left_out = roster.left_out().count();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.colored_label(palette.path.ink, found);
            if left_out > 0 {
                ui.colored_label(
                    palette.thief.ink,
                    ui.tr(msg!("roster-left-out", count = left_out)),
                );
            }
        });
        for doubt in roster.doubts.iter().take(2) {
            ui.colored_label(palette.thief.ink, ui.tr(doubt.clone()));
        }
    }
}

fn menus(ui: &mut Ui, table: &Table, reading: &Reading, choices: &mut Choices) {
    let now = reading.heading.map_or(0, |row| table.lines[row].number);
    let (mut heading, (sheets, read)) = (now, table.sheets());
    let label = |line| match line {
        0 => msg!("roster-no-headings"),
        _ => msg!("roster-headings-in", line = line),
    };
    let rows = [0].into_iter().chain(table.lines.iter().take(30).map(|line| line.number));
    menu(ui, &mut heading, rows, label, msg!("roster-headings"));
    choices.heading = if heading == now { choices.heading } else { Some(heading) };
    if sheets.len() > 1 {
        let mut sheet = read;
        let label = |own: usize| msg!("verbatim", text = excerpt(&sheets[own]));
        menu(ui, &mut sheet, 0..sheets.len(), label, msg!("roster-sheet"));
        if sheet != read {
            *choices = Choices { sheet: Some(sheet), ..Choices::default() };
        }
    }
}

fn use_of(reading: &Reading, column: usize) -> Option<Use> {
    uses(reading).into_iter().find(|(_, columns)| columns.contains(&column)).map(|(own, _)| own)
}

fn use_menu(ui: &mut Ui, table: &Table, reading: &Reading, column: usize, choices: &mut Choices) {
    let (now, name) = (
        use_of(reading, column),
        msg!("roster-use-of", column = reading.column_name(table, column)),
    );
    let shown = RichText::new(ui.tr(use_name(now)));
    let shown = if now.is_some() {
        shown.font(bold(BODY)).color(ui.palette().open.ink)
    } else {
        shown.weak()
    };
    let menu = ComboBox::from_id_salt(column).width(COLUMN - 8.0).truncate().selected_text(shown);
    let menu = menu.show_ui(ui, |ui| {
        for purpose in [Some(Use::Name), Some(Use::Number), Some(Use::Address), None] {
            if ui.add(Button::selectable(purpose == now, ui.tr(use_name(purpose)))).clicked() {
                give_use(choices, reading, column, purpose);
            }
        }
    });
    menu.response.accessible_name(ui.tr(name));
}

fn grid(ui: &mut Ui, table: &Table, reading: &Reading, choices: &mut Choices, height: f32) {
    let (palette, columns, head) =
        (ui.palette(), 0..table.width.min(MOST_COLUMNS), CONTROL_HEIGHT + 4.0);
    let size =
        vec2(MARGIN + COLUMN * columns.len() as f32, head + ROW * table.lines.len() as f32 + 12.0);
    let area = ScrollArea::both().id_salt("table").max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).show_viewport(ui, |ui, seen| {
        let (_, whole) = ui.allocate_space(size);
        let cell = |column: usize, top: f32, height| {
            Rect::from_min_size(
                whole.min + vec2(MARGIN + COLUMN * column as f32, top),
                vec2(COLUMN - 8.0, height),
            )
        };
        for column in columns.clone() {
            let inside = &mut row(ui, &format!("use {column}"), cell(column, 0.0, CONTROL_HEIGHT));
            use_menu(inside, table, reading, column, choices);
        }
        let first = ((seen.top() - head) / ROW).max(0.0) as usize;
        for (place, line) in
            table.lines.iter().enumerate().skip(first).take((height / ROW) as usize + 2)
        {
            let (top, mut is_student) =
                (head + ROW * place as f32, reading.students.binary_search(&place).is_ok());
            let strip = Rect::from_min_size(whole.min + vec2(0.0, top), vec2(size.x, ROW));
            let is_heading = reading.heading == Some(place);
            if !is_student && !is_heading {
                ui.painter().rect_filled(
                    strip,
                    0,
                    palette.thief.fill.lerp_to_gamma(palette.card, 0.6),
                );
            }
            ui.painter().hline(strip.x_range(), strip.bottom(), (1.0, palette.rule));
            let inside =
                &mut row(ui, &format!("line {place}"), strip.with_max_x(strip.left() + MARGIN));
            inside.spacing_mut().interact_size.y = ROW;
            super::widgets::square_boxes(inside);
            let tick =
                Checkbox::new(&mut is_student, RichText::new(line.number.to_string()).size(SMALL));
            let name = inside.tr(msg!("roster-is-student", line = line.number));
            if inside.add_enabled(!is_heading, tick).accessible_name(name).changed() {
                choices.students.insert(line.number, is_student);
            }
            for column in columns.clone().filter(|&own| !line.cell(own).is_empty()) {
                let words = RichText::new(excerpt(line.cell(column))).size(BODY - 1.0);
                let words = match is_student && use_of(reading, column).is_some() {
                    _ if is_heading => words.font(bold(BODY - 1.0)),
                    true => words,
                    false => words.weak(),
                };
                let inside = &mut row(
                    ui,
                    &format!("cell {place} {column}"),
                    cell(column, top, ROW).with_min_x(cell(column, top, ROW).left() + 8.0),
                );
                inside.add(Label::new(words).truncate());
            }
        }
    });
}
