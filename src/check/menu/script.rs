//! Driving a menu by the keys that the tutor gives: `2 {T} {J} 4 3 4 0`.

use super::constants::Constants;
use super::dialogue::{Dialogue, Inputs, Step};
use super::driver::{Entry, Traversal};
use super::explore::Path;
use super::filling::{Trial, WayIn, probe_keys};
use super::prompt::Parameter;
use super::transcript::Transcript;
use crate::game::Player;
use crate::support::HaltError;
use crate::tree::Key;

/// Where nothing says how large the trees are, sizes up to this are tried.
const LARGEST_GUESS: u64 = 30;

/// The steps of a script, for trees of `tot` keys. `_` is a bare Enter.
fn steps(script: &str, tot: u64) -> Vec<Step> {
    let step = |word: &str| match word.to_uppercase().as_str() {
        "{T}" | "{J}" => Step::Keys(tot as usize),
        "{I}" => Step::Keys(2 * tot as usize),
        "_" => Step::Type(String::new()),
        _ => Step::Type(word.to_owned()),
    };
    script.trim_start_matches('\u{feff}').split_whitespace().map(step).collect()
}

/// Whose keys the script gives first, unless it gives both in turn.
fn first_player(script: &str) -> Option<Player> {
    let script: String = script.to_uppercase();
    Some(if script.find("{T}")? < script.find("{J}")? { Player::Tom } else { Player::Jerry })
}

pub fn is_complete(script: &str) -> bool {
    first_player(script).is_some() || script.to_uppercase().contains("{I}")
}

pub fn way_in(
    dialogue: &mut Dialogue,
    script: &str,
    inputs: &Inputs,
    constants: &Constants,
) -> Result<WayIn, HaltError> {
    let first_run: Transcript = dialogue.run(&steps(script, inputs.tot), inputs)?;
    let known: Option<u64> = first_run.parameter(Parameter::Tot).or(constants.tot());
    let range: u64 = first_run.parameter(Parameter::Range).unwrap_or(inputs.range);
    let mut fallback: WayIn = WayIn::NotFound(first_run);
    for tot in known.into_iter().chain(2..=LARGEST_GUESS) {
        let inputs =
            Inputs { tot, range, keys: probe_keys(range, 2 * tot as usize), ..inputs.clone() };
        let plan: Vec<Step> = steps(script, tot);
        let filled: usize =
            plan.iter().rposition(|step| matches!(step, Step::Keys(_))).map_or(0, |last| last + 1);
        let transcript: Transcript = dialogue.run(&plan, &inputs)?;
        let keys: Vec<Key> = transcript.typed_keys();
        let fill: Path = Path { steps: plan[..filled].to_vec(), transcript: transcript.clone() };
        let view: Path = Path { steps: plan[filled..].to_vec(), transcript };
        let trial = Trial { fill: &fill, keys: &keys, entry: Entry::Hand, inputs: &inputs };
        let outcome: WayIn = match trial.calibrate(&view, Traversal::IN_ORDER) {
            Some(driver) => WayIn::Found(driver),
            // Keys that do not fit the menu can do anything, so only a whole tree in a wrong order counts.
            None => trial.explain(&[view], None),
        };
        if let WayIn::Found(mut driver) = outcome {
            if let Some(first) = first_player(script)
                .filter(|first| *first != driver.first && !driver.is_first_certain)
            {
                (driver.first, driver.printed_first) = (first, driver.printed_first.other());
            }
            fallback = WayIn::Found(driver);
            break;
        }
    }
    Ok(fallback)
}

/// Plans that may fill at random: the script's own, with a choice changed and the keys left out.
pub fn random_fills(fill: &[Step]) -> Vec<Vec<Step>> {
    const KEYS: [&str; 20] = [
        "1", "2", "3", "4", "5", "0", "a", "b", "c", "r", "A", "B", "C", "R", "s", "n", "y", "S",
        "N", "6",
    ];
    let lines: Vec<&String> = fill
        .iter()
        .filter_map(|step| if let Step::Type(line) = step { Some(line) } else { None })
        .collect();
    let mut plans: Vec<Vec<String>> = Vec::new();
    for (index, changed) in lines.iter().enumerate() {
        for key in KEYS.iter().filter(|key| *key != changed) {
            let with = |is_changed: &dyn Fn(usize) -> bool| -> Vec<String> {
                (0..lines.len())
                    .map(|at| if is_changed(at) { key.to_string() } else { lines[at].clone() })
                    .collect()
            };
            // The same question may come once for each tree.
            let twins = (index + 1..lines.len()).filter(|&twin| lines[twin] == *changed);
            plans.extend(twins.map(|twin| with(&|at| at == index || at == twin)));
            plans.push(with(&|at| at == index));
            plans.push(with(&|at| at == index)[..=index].to_vec());
        }
    }
    plans.dedup();
    plans.into_iter().map(|plan| plan.into_iter().map(Step::Type).collect()).collect()
}
