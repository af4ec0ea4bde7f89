//! `assign` and `mark`.

use std::path::Path;

use indicatif::ProgressIterator;
use serde_json::{Map, Value, json};

use super::args::{AssignArgs, MarkArgs};
use super::load::keep_apart;
use super::{Console, Failure, progress};
use crate::files::{self, HandIns, in_file};
use crate::homework::{Homework, Mark, Marks, Paper, Roster, Row, Side};
use crate::notebook::Ticket;
use crate::text::{Lang, Message, msg};

fn read(
    notebook: &Path,
    roster: Option<&Path>,
    console: &Console,
) -> Result<(Homework, Option<Roster>), Message> {
    let roster = roster.map(files::read_roster).transpose()?;
    roster.iter().flat_map(|roster| &roster.skipped).for_each(|remark| console.warn(remark));
    let homework = Homework::new(&files::read_notebook(notebook)?.notebook)
        .map_err(|cause| in_file(notebook, cause))?;
    Ok((homework, roster))
}

pub fn assign(args: &AssignArgs, console: &mut Console) -> Result<(), Failure> {
    let (homework, roster) = read(&args.notebook, args.roster.as_deref(), console)?;
    let inputs: Vec<&Path> = [&*args.notebook].into_iter().chain(args.roster.as_deref()).collect();
    let stem = args.notebook.file_stem().unwrap_or_default().to_string_lossy();
    let (tickets, names) = match &roster {
        Some(roster) => (roster.students.clone(), files::hand_out_names(roster, &stem)),
        None => (
            vec![Ticket::default()],
            vec![files::name_from(
                &msg!("homework-file-for-all", name = &*stem).text(console.lang),
                "md",
            )],
        ),
    };
    let is_zip = args.folder.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let in_folder =
        Vec::from_iter(names.iter().filter(|_| !is_zip).map(|name| args.folder.join(name)));
    let outputs = in_folder.iter().chain([&args.folder]).chain(&args.worksheet).chain(&args.key);
    keep_apart(&Vec::from_iter(outputs.map(|path| &**path)), &inputs)?;
    homework.remarks().iter().for_each(|remark| console.warn(remark));
    let each = || tickets.iter().progress_with(progress(tickets.len()));
    let copies = names
        .iter()
        .zip(each())
        .map(|(name, ticket)| Ok((name.clone(), homework.copy_for(ticket)?)));
    let copies = copies.collect::<Result<Vec<_>, Message>>()?;
    if is_zip {
        files::write(&args.folder, files::zipped(&copies))?;
    } else {
        files::hand_out_to(&args.folder, &copies)?;
    }
    for (path, side) in [(&args.worksheet, Side::Questions), (&args.key, Side::Answers)] {
        let (Some(path), paper) = (path, Paper { side, lang: console.lang }) else { continue };
        files::write(
            path,
            paper.page(
                &homework,
                &each().map(|ticket| paper.sheet(&homework, ticket)).collect::<Vec<_>>(),
            ),
        )?;
    }
    if args.json {
        let student = |(ticket, file): (&Ticket, &String)| json!({ "name": ticket.label(), "number": ticket.number, "file": file });
        return console
            .json(&json!({ "students": Vec::from_iter(tickets.iter().zip(&names).map(student)) }));
    }
    let folder = args.folder.display().to_string();
    console.say(&match roster {
        Some(_) => msg!("cli-assigned", count = copies.len(), folder = folder),
        None => msg!("cli-assigned-one", name = names[0].as_str(), folder = folder),
    })
}

fn as_json(marks: &Marks, lang: Lang) -> Value {
    let answer = |(mark, &points): (&Mark, _)| match mark {
        Mark::Right => json!({ "mark": points }),
        Mark::Wrong(fitting) | Mark::Partly(_, fitting) => {
            json!({ "mark": mark.earns(points), "mistakes": fitting })
        }
        Mark::Blank => json!({ "mark": 0, "blank": true }),
        Mark::ToRead(text) => json!({ "mark": null, "text": text }),
    };
    let student = |row: &Row| {
        let answers: Map<_, _> = marks
            .ids
            .iter()
            .cloned()
            .zip(row.marks.iter().flatten().zip(&marks.points).map(answer))
            .collect();
        let notes = Vec::from_iter(row.notes.iter().map(|note| note.text(lang)));
        json!({ "name": row.name, "number": row.number, "status": row.status, "mark": row.earned, "questions": answers, "mistakes": row.mistakes(), "files": row.files, "notes": notes })
    };
    let commonest = marks
        .commonest()
        .into_iter()
        .map(|(mistake, count)| json!({ "mistake": mistake, "students": count }));
    json!({ "out_of": marks.out_of, "students": Vec::from_iter(marks.rows.iter().map(student)), "mistakes": Vec::from_iter(commonest), "unexplained": marks.unexplained() })
}

pub fn mark(args: &MarkArgs, console: &mut Console) -> Result<(), Failure> {
    let (homework, roster) = read(&args.original, args.roster.as_deref(), console)?;
    let inputs: Vec<&Path> = [&*args.original].into_iter().chain(args.roster.as_deref()).collect();
    keep_apart(
        &[&args.marks],
        &[inputs.clone(), args.hand_ins.iter().map(|path| &**path).collect()].concat(),
    )?;
    let hand_ins = HandIns::gather(&args.hand_ins, &[&inputs[..], &[&args.marks]].concat())?.files;
    let bar = progress(hand_ins.len());
    let marks = homework.gather(
        hand_ins.into_iter().progress_with(bar).map(|file| homework.mark(file)).collect(),
        roster.as_ref(),
    );
    files::write(&args.marks, marks.csv(console.lang))?;
    if args.json {
        return console.json(&as_json(&marks, console.lang));
    }
    console.say(&marks.headline())?;
    for (heading, lines) in marks.summary() {
        console.say(&msg!("verbatim", text = format!("\n{}", heading.text(console.lang))))?;
        for line in lines {
            console.say(&msg!(
                "verbatim",
                text = format!("  {}", line.text(console.lang).replace(char::is_control, " "))
            ))?;
        }
    }
    Ok(())
}
