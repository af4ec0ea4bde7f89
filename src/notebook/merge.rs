//! Putting together what was done in two places.

use std::collections::BTreeMap;

use super::{Notebook, Work};
use crate::question::Attempt;

/// Which to take, where both have changed one thing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Better,
    Other,
}

/// `theirs_is_better` says nothing if the two come to the same.
fn merge<T: Clone + PartialEq>(
    [ours, theirs, base]: [&BTreeMap<String, T>; 3],
    choice: Choice,
    theirs_is_better: impl Fn(&T, &T) -> Option<bool>,
) -> BTreeMap<String, T> {
    let newer = |key: &String| match (ours.get(key), theirs.get(key), base.get(key)) {
        (our, their, old) if our == old => their,
        (our, their, old) if their == old || their == our => our,
        (Some(our), Some(their), _)
            if theirs_is_better(our, their) == Some(choice == Choice::Better) =>
        {
            Some(their)
        }
        (our, their, _) => our.or(their),
    };
    let keys = ours.keys().chain(theirs.keys());
    keys.filter_map(|key| Some((key.clone(), newer(key)?.clone()))).collect()
}

fn is_better(ours: &Attempt, theirs: &Attempt) -> Option<bool> {
    let uncounted = |attempt: &Attempt| Attempt { mistakes: 0, ..attempt.clone() };
    (uncounted(ours) != uncounted(theirs)).then_some(theirs.done && !ours.done)
}

impl Notebook {
    /// With what was done elsewhere since both held `base`. Where the two disagree, an answer that
    /// is done wins, and otherwise this one's. The second is then the same with the losers instead.
    pub(crate) fn merged(&self, theirs: &Self, base: &Self) -> (Self, Option<Self>) {
        let [better, other] =
            [Choice::Better, Choice::Other].map(|choice| self.merged_by(choice, theirs, base));
        let differs = !better.is_same_as(&other);
        (better, differs.then_some(other))
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.work == other.work && self.has_text_of(other)
    }

    fn has_text_of(&self, other: &Self) -> bool {
        self.work.edited == other.work.edited && self.document.reads_as(&other.document)
    }

    fn merged_by(&self, choice: Choice, theirs: &Self, base: &Self) -> Self {
        let takes_their_text = match (self.has_text_of(base), theirs.has_text_of(base)) {
            (_, true) => false,
            (true, _) => true,
            _ => theirs.work.edited && (!self.work.edited || choice == Choice::Other),
        };
        let author = if takes_their_text { theirs } else { self };
        let [ours, theirs, base] =
            [self, theirs, base].map(|each| match each.has_text_of(author) {
                true => each.work.clone(),
                false => each.rebased(author.document.clone()).work,
            });
        let all = [&ours, &theirs, &base];
        let work = Work {
            answers: merge(all.map(|work| &work.answers), choice, is_better),
            settings: merge(all.map(|work| &work.settings), choice, |_, _| Some(false)),
            worlds: merge(all.map(|work| &work.worlds), choice, |_, _| Some(false)),
            ..author.work.clone()
        };
        Self { document: author.document.clone(), work }
    }

    /// As its author left it.
    pub(crate) fn without_work(&self) -> Self {
        let work = Work { lesson: self.work.lesson.clone(), ..Work::default() };
        Self { document: self.document.clone(), work }
    }
}
