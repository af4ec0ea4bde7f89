//! What are Dx and Dy, and which way does the thief go?

use super::Input;
use super::kind::{Board, Kind, on_maze, on_room};
use super::{Answer, Scene, Task, Verdict};
use crate::chase::{Decision, RecordedChase};
use crate::compare::LIVE_BUDGET;
use crate::keys::{Fault, Fields};
use crate::maze::Dir;
use crate::mistake::{Mistake, WrongThief};
use crate::setup::OnMaze;
use crate::setup::Setup;
use crate::text::{Message, msg};

pub struct NextMove {
    setup: OnMaze,
    run: RecordedChase,
    step: usize,
    decision: Decision,
    dx: i32,
    dy: i32,
    dir: Dir,
}

impl NextMove {
    /// If the chase is over by `step`, it asks about the last move.
    pub fn new(setup: &OnMaze, step: usize) -> Result<Self, Message> {
        let run = setup.record_chase(LIVE_BUDGET)?;
        let step = step.min(run.trail.len().saturating_sub(2));
        let decision = run.after(step + 1).decision();
        let ((dx, dy), dir) = decision.offset.zip(decision.walked).ok_or(msg!("ask-nothing"))?;
        Ok(Self { setup: setup.clone(), run, step, decision, dx, dy, dir })
    }

    fn wrong_move(&self, mistake: Mistake) -> Option<Dir> {
        WrongThief(self.setup.sides.next_step, mistake).first_move(
            &self.setup.world,
            self.decision.from,
            self.run.target,
        )
    }

    fn wrong_turn(&self, given: Dir) -> Message {
        let Decision { from, blocked, .. } = &self.decision;
        let wish = blocked.first().map_or(self.dir, |&(dir, _)| dir);
        let is_wall = self.setup.world.is_blocked(*from, given);
        match (given == wish, blocked.is_empty()) {
            (true, _) => msg!("wrong-dir-wish", dir = given),
            (_, false) if is_wall => msg!("wrong-dir-blocked", dir = given),
            (_, false) if given.clockwise() == wish => msg!("wrong-dir-anticlockwise", wish = wish),
            (_, false) => msg!("wrong-dir-too-far", wish = wish),
            _ if given == wish.opposite() => msg!("wrong-dir-opposite"),
            _ if self.dx.abs() == self.dy.abs() => msg!("wrong-dir-tie"),
            _ => msg!("wrong-dir-shorter"),
        }
    }
}

impl Task for NextMove {
    fn input(&self, _: &[String]) -> Input {
        Input::Move
    }

    fn parts(&self, answer: &Answer) -> [usize; 2] {
        let Ok(Some([Answer::Move { dx, dy, dir }, _])) = self.examples() else { return [0, 3] };
        let &Answer::Move { dx: own_dx, dy: own_dy, dir: own_dir } = answer else { return [0, 3] };
        [
            [own_dx == dx, own_dy == dy, own_dir == dir]
                .into_iter()
                .filter(|&is_right| is_right)
                .count(),
            3,
        ]
    }

    fn prompt(&self) -> Option<Message> {
        Some(msg!("ask-move"))
    }

    fn hint(&self) -> Option<Message> {
        let (thief, paul) = (self.decision.from, self.run.target);
        Some(msg!("hint-move", x = thief.x, y = thief.y, paul_x = paul.x, paul_y = paul.y))
    }

    fn mark(&self, answer: &Answer) -> Verdict {
        let &Answer::Move { dx, dy, dir } = answer else { return Verdict::other_kind() };
        Verdict::Wrong(match (dx == self.dx, dy == self.dy) {
            (true, true) if dir == self.dir => {
                return Verdict::Right(msg!("right-move", dx = dx, dy = dy, dir = dir));
            }
            (true, true) => self.wrong_turn(dir),
            (false, _) if dx == -self.dx => msg!("wrong-dx-sign"),
            (false, false) if (dx, dy) == (self.dy, self.dx) => msg!("wrong-dx-dy-swapped"),
            (false, _) => msg!("wrong-dx"),
            (true, false) if dy == -self.dy => msg!("wrong-dy-sign"),
            (true, false) => msg!("wrong-dy"),
        })
    }

    fn examples(&self) -> Result<Option<[Answer; 2]>, Message> {
        let &Self { dx, dy, dir, .. } = self;
        Ok(Some([Answer::Move { dx, dy, dir }, Answer::Move { dx: -dx, dy: -dy, dir }]))
    }

    fn scene(&self, answer: Option<&Answer>, practice: bool) -> Option<Scene> {
        let shows_step = practice && answer.is_some_and(|answer| self.mark(answer).is_right());
        let line = self.run.after(self.step + usize::from(shows_step)).line;
        Some(Scene { hides_working: !shows_step, ..Scene::at(&self.setup, line) })
    }

    /// A flipped sign may show in the number, or only in the way that he goes.
    fn mistakes(&self, answer: &Answer) -> Vec<Mistake> {
        let &Answer::Move { dx, dy, dir } = answer else { return Vec::new() };
        let fits = |&mistake: &Mistake| match mistake {
            _ if (dx, dy) == (self.dx, self.dy) => {
                dir != self.dir && self.wrong_move(mistake) == Some(dir)
            }
            Mistake::DxSign => dx != self.dx && dx == -self.dx,
            Mistake::DySign => dy != self.dy && dy == -self.dy,
            _ => false,
        };
        let is_swapped = self.dx.abs() != self.dy.abs() && (dx, dy) == (self.dy, self.dx);
        Mistake::OF_A_THIEF
            .into_iter()
            .filter(fits)
            .chain(is_swapped.then_some(Mistake::SwappedRowColumn))
            .collect()
    }

    fn mistaken(&self) -> Vec<(Mistake, Answer)> {
        let &Self { dx, dy, dir, .. } = self;
        let versions = Mistake::OF_A_THIEF.into_iter().zip([(-dx, dy), (dx, -dy), (dx, dy)]);
        versions
            .map(|(mistake, (dx, dy))| {
                (mistake, Answer::Move { dx, dy, dir: self.wrong_move(mistake).unwrap_or(dir) })
            })
            .collect()
    }

    fn difficulty(&self) -> Option<usize> {
        Some((self.dx.abs() + self.dy.abs()) as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    step: usize,
}

impl Kind for Move {
    fn templates() -> Vec<(Message, String)> {
        vec![(msg!("add-move"), on_room("step = 2\n"))]
    }

    fn read(fields: &mut Fields) -> Result<Self, Fault> {
        Ok(Self { step: super::read_step(fields)? })
    }

    fn boards(&self) -> &'static [Board] {
        &[Board::Chase]
    }

    fn takes(&self, setting: &str) -> bool {
        setting != "rule"
    }

    fn step(&mut self) -> Option<&mut usize> {
        Some(&mut self.step)
    }

    fn set(&self, setup: Option<&Setup>) -> Result<Box<dyn Task>, Message> {
        Ok(Box::new(NextMove::new(&on_maze(setup)?, self.step)?))
    }
}
