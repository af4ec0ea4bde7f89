//! The pseudocode and the real source of a constraint search.

use super::source::embed;
use super::{Grain, Listing, Source};
use crate::csp::{Event, Method, SolveAt, Then};
use crate::text::msg;

/// What a line of pseudocode is for. The searches share one outline.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Prepare,
    Solution,
    Choose,
    Order,
    Assign,
    Check,
    Other,
    Back,
}

pub fn solver_listing(at: SolveAt) -> Listing {
    let (then, mut lines) = (at.run.options.method.then(), Vec::new());
    match then {
        Then::GoesOn => lines.extend([
            (Job::Other, 0, msg!("code-csp-complete")),
            (Job::Check, 1, msg!("code-gt-test")),
            (Job::Solution, 1, msg!("code-gt-solution")),
        ]),
        Then::Checks | Then::ChecksAndBlames => {}
        Then::Prunes => lines.push((Job::Prepare, 0, msg!("code-fc-prepare"))),
        Then::PrunesUntilSettled => lines.push((Job::Prepare, 0, msg!("code-mac-prepare"))),
    }
    lines.extend((then != Then::GoesOn).then(|| (Job::Solution, 0, msg!("code-csp-solution"))));
    lines.extend([
        (Job::Choose, 0, msg!("code-csp-choose")),
        (Job::Order, 0, msg!("code-csp-each")),
        (Job::Assign, 1, msg!("code-csp-assign")),
    ]);
    let body = match then {
        Then::GoesOn => vec![(Job::Other, msg!("code-gt-on"))],
        Then::Checks => vec![(Job::Check, msg!("code-bt-check")), (Job::Other, msg!("code-bt-on"))],
        Then::ChecksAndBlames => vec![
            (Job::Check, msg!("code-bt-check")),
            (Job::Other, msg!("code-bj-blame")),
            (Job::Other, msg!("code-bj-on")),
        ],
        Then::Prunes => vec![
            (Job::Check, msg!("code-fc-prune")),
            (Job::Other, msg!("code-fc-on")),
            (Job::Other, msg!("code-fc-restore")),
        ],
        Then::PrunesUntilSettled => vec![
            (Job::Check, msg!("code-mac-prune")),
            (Job::Other, msg!("code-fc-on")),
            (Job::Other, msg!("code-fc-restore")),
        ],
    };
    lines.extend(body.into_iter().map(|(job, words)| (job, 1, words)));
    lines.push((
        Job::Back,
        0,
        if then == Then::ChecksAndBlames { msg!("code-bj-back") } else { msg!("code-csp-back") },
    ));

    let job_of = |event: &Event| match event {
        Event::Start => None,
        Event::Choose { .. } => Some(Job::Choose),
        Event::Weigh { .. } => Some(Job::Order),
        Event::Assign { .. } => Some(Job::Assign),
        Event::Solution => Some(Job::Solution),
        Event::Back { .. } => Some(Job::Back),
        _ => Some(if at.node == 0 { Job::Prepare } else { Job::Check }),
    };
    let mut jobs: Vec<Job> = at.run.recording.events[at.run.steps.step_so_far(at.line)]
        .iter()
        .filter_map(job_of)
        .collect();
    jobs.dedup();
    let lit =
        jobs.into_iter().filter_map(|job| lines.iter().position(|line| line.0 == job)).collect();
    Listing { lines: lines.into_iter().map(|(_, depth, words)| (depth, words)).collect(), lit }
}

/// For a whole step it is the search's own file, and for one line the file that noted it.
pub fn solver_source(at: SolveAt, grain: Grain) -> Source {
    let (own, backtracking) = (at.run.options.method.source(), Method::Bt.source());
    let places = &at.run.recording.sources[at.run.steps.step_so_far(at.line)];
    Source::lit(own, [backtracking, embed!("csp", "value_order.rs")], places, grain)
}
