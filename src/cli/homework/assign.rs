//! `assign` and `page`.

use std::path::{Path, PathBuf};

use indicatif::ProgressIterator;
use serde_json::json;

use super::list::{self, ListArgs};
use super::read_homework;
use crate::cli::load::keep_apart;
use crate::cli::{Console, Failure, progress};
use crate::files::{self, Page, in_file};
use crate::homework::{Paper, Side};
use crate::notebook::Ticket;
use crate::text::{Lang, Message, msg};

#[derive(clap::Args)]
pub struct AssignArgs {
    notebook: PathBuf,
    #[command(flatten)]
    list: ListArgs,
    #[arg(long = "out", value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, requires = "roster")]
    moodle: bool,
    #[arg(long, value_name = "HTML", requires = "roster")]
    worksheet: Option<PathBuf>,
    #[arg(long, value_name = "HTML", requires = "roster")]
    key: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct PageArgs {
    notebook: PathBuf,
    #[arg(long = "paso", value_name = "HTML")]
    bare_page: Option<PathBuf>,
    #[arg(long = "homework")]
    as_homework: bool,
    #[arg(long = "out", value_name = "HTML")]
    page_out: PathBuf,
}

fn stem_of(notebook: &Path) -> String {
    notebook.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn name_for_all(stem: &str, lang: Lang) -> String {
    files::name_from(&msg!("homework-file-for-all", name = stem).text(lang), "md")
}

pub(in crate::cli) fn assign(args: &AssignArgs, console: &mut Console) -> Result<(), Failure> {
    let roster = args.list.read(&[], args.json, console)?.map(|(roster, _)| roster);
    let (homework, stem) = (read_homework(&args.notebook)?, stem_of(&args.notebook));
    let (tickets, names) = match &roster {
        Some(roster) if args.moodle && !roster.is_moodles() => {
            return Err(msg!("cli-not-moodles").into());
        }
        Some(roster) => {
            (roster.students.clone(), files::hand_out_names(roster, &stem, args.moodle))
        }
        None => (vec![Ticket::default()], vec![name_for_all(&stem, console.lang)]),
    };
    let mut outputs = files::hand_out_paths(&args.folder, &names);
    outputs.extend(args.worksheet.iter().chain(&args.key).cloned());
    let inputs = Vec::from_iter([&*args.notebook].into_iter().chain(args.list.roster.as_deref()));
    keep_apart(&Vec::from_iter(outputs.iter().map(|path| &**path)), &inputs)?;
    homework.remarks().iter().for_each(|remark| console.warn(remark));
    let each = || tickets.iter().progress_with(progress(tickets.len()));
    let copy = |(name, ticket): (&String, _)| Ok((name.clone(), homework.copy_for(ticket)?));
    let copies = names.iter().zip(each()).map(copy).collect::<Result<Vec<_>, Message>>()?;
    files::hand_out_to(&args.folder, &copies)?;
    for (path, side) in [(&args.worksheet, Side::Questions), (&args.key, Side::Answers)] {
        let (Some(path), paper) = (path, Paper { side, lang: console.lang }) else { continue };
        let sheets = Vec::from_iter(each().map(|ticket| paper.sheet(&homework, ticket)));
        files::write(path, paper.page(&homework, &sheets))?;
    }
    if args.json {
        let student = |(ticket, file): (&Ticket, &String)| json!({ "name": ticket.label(), "number": ticket.number, "file": file });
        let students = Vec::from_iter(tickets.iter().zip(&names).map(student));
        return console
            .json(&json!({ "students": students, "list": roster.as_ref().map(list::as_json) }));
    }
    if !args.moodle && roster.as_ref().is_some_and(|roster| roster.is_moodles()) {
        console.warn(&msg!("cli-is-moodles"));
    }
    let folder = args.folder.display().to_string();
    console.say(&match roster {
        Some(_) => msg!("cli-assigned", count = copies.len(), folder = folder),
        None => msg!("cli-assigned-one", name = names[0].as_str(), folder = folder),
    })
}

pub(in crate::cli) fn page(args: &PageArgs, console: &mut Console) -> Result<(), Failure> {
    let inputs = Vec::from_iter([&*args.notebook].into_iter().chain(args.bare_page.as_deref()));
    keep_apart(&[&args.page_out], &inputs)?;
    let page = match &args.bare_page {
        Some(path) => Page::read(path)?,
        None => Page::at_hand().ok_or(msg!("cli-needs-page"))?,
    };
    let stem = stem_of(&args.notebook);
    let (name, text) = if args.as_homework {
        (
            name_for_all(&stem, console.lang),
            read_homework(&args.notebook)?.copy_for(&Ticket::default()),
        )
    } else {
        (
            files::name_from(&stem, "md"),
            files::read_notebook(&args.notebook)?.notebook.write_student_copy(),
        )
    };
    let text = text.map_err(|cause| in_file(&args.notebook, cause))?;
    files::write(&args.page_out, page.with(&name, &text))?;
    console.say(&msg!("save-done", name = args.page_out.display().to_string()))
}
