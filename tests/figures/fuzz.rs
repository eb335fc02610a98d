//! Real links and real files, damaged at random. `MONKEY` and `MONKEY_SEED` lengthen and vary it, as for the monkey.

use std::panic::{AssertUnwindSafe, catch_unwind};

use surprisal::data::{READ_OPTIONS, read_table};
use surprisal::figure::Session;
use surprisal::random::{Random, Stream};
use surprisal::settings::{Kind, Settings};

use crate::every_figure::assert_sound;
use crate::monkey::{below, length_and_seed};

const JUNK: &str = "999999999~e300~e-320~-~.~,~;~\t~ ~\n~\r~\"~%ff~%~%22~%5B~&~=~+~+0+~#~nan~inf~NA~\0~é~😀~\u{FEFF}\
                    ~\nTotal,~1:30~3/4/24~$~(~&step=1~&csv=a%0A1";

/// The text with something cut off, cut out, repeated or put in.
pub fn damaged(text: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let start = below(random, letters.len() + 1);
    let reach = [1, 4, 40][below(random, 3)];
    let end = (start + 1 + below(random, reach)).min(letters.len());
    let junk = JUNK.split('~').nth(below(random, JUNK.split('~').count())).unwrap();
    match below(random, 8) {
        0 => letters.truncate(start),
        1 | 2 => _ = letters.drain(start..end),
        3 => _ = letters.splice(start..start, letters[start..end].to_vec()),
        4 => _ = letters.splice(start..end, junk.chars()),
        _ => _ = letters.splice(start..start, junk.chars()),
    }
    String::from_iter(letters)
}

/// Tries `check` on damaged copies of each text that a file of JSON lines has under `key`.
fn fuzz(lines: &str, key: &str, check: &dyn Fn(&str, &mut Random)) {
    let (length, seed) = length_and_seed();
    let random = &mut Random::new(seed, Stream::Sample);
    let cases = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let texts: Vec<String> = cases.filter_map(|case| case[key].as_str().map(String::from)).collect();
    assert!(texts.len() > 10);
    for text in texts.iter().cycle().take(100 * length as usize) {
        let text = (0..=below(random, 4)).fold(text.clone(), |text, _| damaged(&text, random));
        assert!(catch_unwind(AssertUnwindSafe(|| check(&text, random))).is_ok(), "{text:?}");
    }
}

#[test]
fn a_damaged_link_gives_a_message_or_a_state_that_has_a_sound_link() {
    fuzz(include_str!("../links/format-1.jsonl"), "link", &|link, _| match Session::from_link(link) {
        Ok(session) => {
            let again = Session::from_link(&session.link(false)).unwrap();
            assert_eq!((again.settings(), again.link(false)), (session.settings(), session.link(false)));
        }
        Err(error) => assert!(error.message.ends_with('.') && error.message.len() < 1000, "{error}"),
    });
}

#[test]
fn a_damaged_file_gives_a_message_or_a_table_that_the_lab_can_show() {
    fuzz(include_str!("../cases/files.jsonl"), "csv", &|text, random| {
        let option = &READ_OPTIONS[below(random, READ_OPTIONS.len())];
        let Kind::Choice { options, .. } = option.kind else { unreachable!() };
        let value = options[below(random, options.len())].0;
        match read_table(text, &Settings::new(READ_OPTIONS).with(option.name, value).unwrap()) {
            Err(error) => assert!(error.message.ends_with('.'), "{error}"),
            Ok(_) if random.chance(0.9) => {}
            Ok(_) => {
                let mut lab = Session::new("lab").unwrap();
                lab.set("epochs", 2.0).and(lab.set(option.name, value)).and(lab.load(text.into())).unwrap();
                assert_sound(&mut lab, &format!("with {}={value}", option.name));
            }
        }
    });
}
