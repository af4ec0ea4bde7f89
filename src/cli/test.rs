//! `test`: a student's search in Python, tried as the window's Check tries it.

use std::sync::mpsc;

use serde_json::json;

use super::args::TestArgs;
use super::{Console, Failure, load};
use crate::files::{self, IN_BROWSER, Seen, Watch};
use crate::script::Script;
use crate::setup::{Mode, Runner, Setup};
use crate::text::{msg, untoned};
use crate::trial::{self, Findings, Run, Trial};

pub fn test(args: &TestArgs, console: &mut Console) -> Result<(), Failure> {
    let world = args.on.as_deref().map(|name| load::world(name, console)).transpose()?;
    let any = || trial::problems(args.algo, false).swap_remove(0).world;
    let mut setup = Setup::new(world.unwrap_or_else(any)).in_mode(Mode::Search);
    setup.sides.choose(0, Runner::Search(args.algo));
    setup.sides.search.reopen = args.reopen;
    trial::refusal(&setup).map_or(Ok(()), Err)?;
    loop {
        let seen = Seen::of(&args.program);
        let script = Script::python(&files::read_program(&args.program)?);
        let has_passed = report(
            &Trial { script, setup: setup.clone(), is_on_own_world: args.on.is_some() },
            args.json,
            console,
        )?;
        console.write(|out| out.flush())?;
        if !args.watch || IN_BROWSER || console.is_unread {
            return if has_passed { Ok(()) } else { Err(Failure::Reported(1)) };
        }
        console.warn(&msg!("cli-watching"));
        let (wake, woken) = mpsc::channel();
        let _watch = Watch::new(seen, move || _ = wake.send(()));
        let _ = woken.recv();
    }
}

/// Returns whether it passed.
fn report(trial: &Trial, is_json: bool, console: &mut Console) -> Result<bool, Failure> {
    let Findings { problems, failed, mistakes, message, smallest } = trial.findings();
    let (message, text) = (
        untoned(&message.text(console.lang)),
        smallest.as_ref().map(|setup| setup.world.as_typed()),
    );
    if is_json {
        console.json(&json!({
            "passed": failed == 0,
            "problems": problems,
            "failed": failed,
            "mistakes": mistakes,
            "message": message,
            "smallest": text,
        }))?;
        return Ok(failed == 0);
    }
    let shown = smallest.as_ref().or(Some(&trial.setup).filter(|_| trial.is_on_own_world));
    let printed =
        shown.map(|setup| Run::of(trial.script, setup, false).printed).unwrap_or_default();
    if !printed.is_empty() {
        let printed =
            String::from_iter(printed.trim_end().chars().filter(|&c| c == '\n' || !c.is_control()));
        console.say(&msg!("cli-printed", text = printed))?;
    }
    console.say(&msg!("verbatim", text = message))?;
    text.filter(|_| !trial.is_on_own_world)
        .map_or(Ok(()), |text| console.say(&msg!("cli-smallest", text = text.trim_end())))?;
    Ok(failed == 0)
}
