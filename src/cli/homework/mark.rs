//! `mark`.

use std::path::{Path, PathBuf};

use indicatif::ProgressIterator;
use serde_json::{Map, Value, json};

use super::list::{self, ListArgs};
use super::read_homework;
use crate::cli::load::keep_apart;
use crate::cli::values::{choice, number};
use crate::cli::{Console, Failure, progress};
use crate::files::{self, HandIns, in_file};
use crate::homework::list::{Gradebook, Use};
use crate::homework::{Homework, Mark, Marks, Roster, Row, Scores};
use crate::maze::Cost;
use crate::text::{Lang, Message, msg};

#[derive(clap::Args)]
pub struct MarkArgs {
    #[arg(value_name = "DIR", required = true)]
    hand_ins: Vec<PathBuf>,
    #[arg(long, value_name = "NOTEBOOK")]
    original: PathBuf,
    #[command(flatten)]
    list: ListArgs,
    #[arg(long, value_name = "JSON")]
    scores: Option<PathBuf>,
    #[arg(long = "out", value_name = "CSV", required_unless_present_any = ["gradebook", "feedback"])]
    marks: Option<PathBuf>,
    #[arg(long, value_name = "OUT", requires = "roster")]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN", requires = "gradebook")]
    mark_column: Option<String>,
    #[arg(long, value_name = "COLUMN", requires = "gradebook")]
    comment_column: Option<String>,
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = number(1, 1_000_000))]
    out_of: Option<u64>,
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[arg(long, value_name = "LANG", value_parser = choice::<Lang>())]
    feedback_lang: Option<Lang>,
    #[arg(long)]
    json: bool,
}

fn as_json(marks: &Marks, roster: Option<&Roster>, lang: Lang) -> Value {
    let answer = |(mark, points): (&Mark, Option<Cost>)| match mark {
        Mark::Right => json!({ "mark": points }),
        Mark::Wrong(fitting) | Mark::Partly(_, fitting) => {
            json!({ "mark": points, "mistakes": fitting })
        }
        Mark::Blank => json!({ "mark": points, "blank": true }),
        Mark::ToRead(text) => json!({ "mark": points, "text": text }),
    };
    let student = |row: &Row| {
        let answers = row.marks.iter().flatten().zip(row.points.iter().copied()).map(answer);
        let answers = Map::from_iter(marks.ids.iter().cloned().zip(answers));
        let notes = Vec::from_iter(row.notes.iter().map(|note| note.text(lang)));
        json!({ "name": row.name, "number": row.number, "status": row.status, "mark": row.earned, "questions": answers, "mistakes": row.mistakes(), "files": row.files(), "notes": notes })
    };
    let commonest = marks
        .commonest()
        .into_iter()
        .map(|(mistake, count)| json!({ "mistake": mistake, "students": count }));
    json!({ "out_of": marks.out_of, "students": Vec::from_iter(marks.rows.iter().map(student)), "mistakes": Vec::from_iter(commonest), "unexplained": marks.unexplained(), "list": roster.map(list::as_json) })
}

impl MarkArgs {
    fn inputs(&self) -> Vec<&Path> {
        [&self.original]
            .into_iter()
            .chain(&self.list.roster)
            .chain(&self.scores)
            .map(|path| &**path)
            .collect()
    }

    fn outputs(&self) -> Vec<&Path> {
        [&self.marks, &self.gradebook, &self.feedback]
            .into_iter()
            .flatten()
            .map(|path| &**path)
            .collect()
    }

    fn keep_apart(&self, outputs: &[&Path]) -> Result<(), Message> {
        keep_apart(
            outputs,
            &[self.inputs(), self.hand_ins.iter().map(|path| &**path).collect()].concat(),
        )
    }

    fn marks(&self, homework: &Homework, roster: Option<&Roster>) -> Result<Marks, Message> {
        let read = |path: &Path| {
            Scores::read(&files::read_text(path)?, homework).map_err(|cause| in_file(path, cause))
        };
        let scores = self.scores.as_deref().map(read).transpose()?.unwrap_or_default();
        let hand_ins =
            HandIns::gather(&self.hand_ins, &[self.inputs(), self.outputs()].concat())?.files;
        let bar = progress(hand_ins.len());
        let marked = hand_ins.into_iter().progress_with(bar).map(|file| homework.mark(file));
        let mut marks = homework.gather(marked.collect(), roster);
        marks.score(&scores);
        Ok(marks)
    }
}

pub(in crate::cli) fn mark(args: &MarkArgs, console: &mut Console) -> Result<(), Failure> {
    let columns =
        [(Use::Mark, args.mark_column.as_slice()), (Use::Comment, args.comment_column.as_slice())];
    let mut listed = args.list.read(&columns, args.json, console)?;
    listed.iter_mut().for_each(|(_, choices)| choices.out_of = args.out_of.map(|own| own as u32));
    let (homework, roster) = (read_homework(&args.original)?, listed.as_ref().map(|(own, _)| own));
    args.keep_apart(&args.outputs())?;
    let gradebook = args.gradebook.as_ref().zip(listed.as_ref());
    let gradebook = gradebook
        .map(|(path, (roster, choices))| (path, Gradebook::of(roster, choices, &homework.title())));
    let account = gradebook.as_ref().map(|(_, own)| own.account()).transpose();
    let account = account.map_err(|cause| match cause.id() {
        "gradebook-which" => msg!("cli-gradebook-which", cause = cause),
        _ => cause,
    })?;

    let marks = args.marks(&homework, roster)?;
    if let Some(path) = &args.marks {
        files::write(path, marks.csv(console.lang))?;
    }
    let lang = args.feedback_lang.unwrap_or(homework.lang(console.lang));
    if let Some(out) = &args.feedback {
        let stem = args.original.file_stem().unwrap_or_default().to_string_lossy();
        let names =
            files::feedback_names(&marks, roster, &msg!("feedback-file", name = &*stem).text(lang));
        let page = |(name, row)| Some((name, homework.feedback(&marks, row, lang)?));
        args.keep_apart(&Vec::from_iter(
            files::hand_out_paths(out, &names).iter().map(|path| &**path),
        ))?;
        files::hand_out_to(
            out,
            &Vec::from_iter(names.into_iter().zip(&marks.rows).filter_map(page)),
        )?;
    }
    if let Some((path, gradebook)) = gradebook {
        gradebook.covers(&marks).iter().for_each(|warning| console.warn(warning));
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        files::write(
            path,
            gradebook.write(&marks, lang, &ending).map_err(|cause| in_file(path, cause))?,
        )?;
    }
    let lacks =
        marks.lacks().into_iter().filter(|_| args.gradebook.is_some() || args.feedback.is_some());
    account
        .filter(|_| !args.json)
        .into_iter()
        .chain(lacks)
        .for_each(|remark| console.warn(&remark));
    if args.json {
        return console.json(&as_json(&marks, roster, console.lang));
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
