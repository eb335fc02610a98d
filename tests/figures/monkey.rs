//! A seeded monkey at every figure: random settings, tables, drags, seeks, resizes and damaged links.
//! `MONKEY=5000` makes that many moves at each, and `MONKEY_SEED` picks other moves.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use surprisal::figure::{Figure, Session};
use surprisal::random::{Random, Stream};
use surprisal::settings::{Control, Kind, Range, Value};

use crate::every_figure::{assert_sound, figures};
use crate::fuzz::damaged;
use crate::outline::outline;

/// Work that needs more slices than this is cancelled, as an impatient reader would.
const PATIENCE: usize = 60;

struct Monkey {
    random: Random,
    session: Session,
}

pub fn length_and_seed() -> (u32, u32) {
    let from_environment = |name: &str, usual: u32| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    (from_environment("MONKEY", 60), from_environment("MONKEY_SEED", 0))
}

pub fn below(random: &mut Random, count: usize) -> usize {
    random.uniform(0.0, count as f64) as usize
}

#[test]
fn no_figure_panics_shows_nan_or_differs_from_its_link() {
    let (moves, seed) = length_and_seed();
    let faults: Vec<String> = figures().filter_map(|figure| first_fault(figure, moves, seed)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The link to the state in which the figure first went wrong.
fn first_fault(figure: &Figure, moves: u32, seed: u32) -> Option<String> {
    let mut monkey = Monkey { random: Random::new(seed, Stream::Sample), session: Session::new(figure.name).unwrap() };
    let is_sound = (0..moves).all(|turn| {
        if turn % 15 == 0 {
            monkey.session = Session::new(figure.name).unwrap();
        }
        catch_unwind(AssertUnwindSafe(|| monkey.take_turn())).is_ok()
    });
    let (link, width) = (monkey.session.link(true), monkey.session.display.width);
    (!is_sound).then(|| format!("at width {width}: {}", link.chars().take(1500).collect::<String>()))
}

/// Says whether the work was finished.
fn work_a_while(session: &mut Session) -> bool {
    let slices = Cell::new(0.0);
    for _ in 0..PATIENCE {
        if session.progress().is_none() {
            return true;
        }
        session.work(&|| slices.replace(slices.get() + 100.0), 1.0);
    }
    session.cancel();
    false
}

impl Monkey {
    fn below(&mut self, count: usize) -> usize {
        below(&mut self.random, count)
    }

    fn take_turn(&mut self) {
        self.make_a_move();
        self.session.commit();
        let is_whole = work_a_while(&mut self.session);
        assert_sound(&mut self.session, "after a move");
        if is_whole && self.session.trouble().is_none() && self.random.chance(0.3) {
            self.compare_with_link();
        }
    }

    fn make_a_move(&mut self) {
        let (width, height) = (self.session.view.width, self.session.view.height);
        let [from, to] = [0; 2].map(|_| [width, height].map(|length| self.random.uniform(-0.1, 1.1) * length));
        let handle = self.below(self.session.handles().count());
        let (panel, action) = (self.below(self.session.view.panels.len()), self.below(self.session.actions().count()));
        match self.below(20) {
            0..8 => self.change_a_setting(),
            8 | 9 => {
                self.session.grab(handle);
                self.session.drag(to);
            }
            10 | 11 => {
                self.session.touch(panel, from);
                self.session.drag(to);
            }
            12 => self.session.press(handle),
            13 => self.session.remove(handle),
            14 => self.session.act(action),
            15 => {
                let [_, steps, _] = self.session.timeline();
                let step = self.below(steps + 2);
                self.session.seek(step);
            }
            16 => {
                self.session.display.width = self.random.uniform(240.0, 1400.0).round();
                self.session.point(Some(from));
            }
            17 => self.session.undo(),
            18 => {
                let table = self.table();
                _ = self.session.load(table.into());
            }
            _ => self.open_a_damaged_link(),
        }
    }

    fn change_a_setting(&mut self) {
        let controls: Vec<_> = self.session.settings().controls().collect();
        let control = controls[self.below(controls.len())];
        let value = self.value_for(control);
        _ = self.session.set(control.name, value);
    }

    fn value_for(&mut self, control: &Control) -> Value {
        let offered = self.session.view.offers.iter().find(|(name, _)| *name == control.name);
        let mut choices = offered.map_or(vec!["a".into(), "y".into()], |(_, choices)| choices.clone());
        if let Kind::Choice { options, .. } | Kind::Names { options: options @ [_, ..], .. } = control.kind {
            choices = options.iter().map(|option| option.0.into()).collect();
        }
        match control.kind {
            Kind::Number { range, .. } => self.number(range).into(),
            Kind::Switch { .. } => self.random.chance(0.5).into(),
            Kind::Choice { .. } | Kind::Text { .. } => {
                let index = self.below(choices.len());
                choices.get(index).cloned().unwrap_or_default().into()
            }
            Kind::Names { .. } => Value::Names(choices.into_iter().filter(|_| self.random.chance(0.5)).collect()),
            Kind::Numbers { range, fewest, most, stride, .. } => {
                let items = (fewest + self.below(6)).min(most);
                Value::Numbers((0..items * stride).map(|_| self.number(range)).collect())
            }
        }
    }

    /// Often an end of the range or a plain value, since that is where faults are.
    fn number(&mut self, Range { min, max, whole, logarithmic }: Range) -> f64 {
        let value = match self.below(8) {
            0 => min,
            1 => max,
            2 | 3 => self.below(3) as f64,
            4 => self.random.uniform(-2.0, 2.0),
            _ if logarithmic => self.random.uniform(min.max(1e-9).ln(), max.ln()).exp(),
            _ => self.random.uniform(min.max(-1e300), max.min(1e300)),
        };
        (if whole { value.round() } else { value }).clamp(min, max)
    }

    /// Two features and a response, each column in units of its own and perhaps constant.
    fn table(&mut self) -> String {
        let kinds = [self.below(8), self.below(8), self.below(8) / 2];
        let mut text = "a,b,y\n".to_string();
        for _ in 0..[1, 2, 5, 40, 40, 300][self.below(6)] {
            let cells = kinds.map(|kind| match (kind, self.random.normal(0.0, 1.0)) {
                (0 | 1, noise) => u8::from(noise > 0.0).to_string(),
                (2, noise) => ["ash", "oak", "elm"][(2.0 * noise.abs()) as usize % 3].into(),
                (4, _) => "7".into(),
                (5, noise) => (1.7e12 + 1e3 * noise).to_string(),
                (6, noise) => format!("{:e}", 1e-12 * noise),
                (_, noise) => noise.to_string(),
            });
            text += &(cells.join(",") + "\n");
        }
        text
    }

    fn open_a_damaged_link(&mut self) {
        match Session::from_link(&damaged(&self.session.link(true), &mut self.random)) {
            Ok(session) => self.session = session,
            Err(error) => assert!(error.message.ends_with('.'), "{error}"),
        }
    }

    fn compare_with_link(&mut self) {
        let mut restored = Session::from_link(&self.session.link(true)).unwrap();
        restored.display = self.session.display.clone();
        if work_a_while(&mut restored) {
            assert_eq!(outline(restored.finish().unwrap()), outline(&self.session.view));
            assert_eq!(restored.view.parameters, self.session.view.parameters);
        }
    }
}
