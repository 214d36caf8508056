//! Times the real `tj` against the exercise in plain C, and prints each ratio beside its target.
//! `docs/performance.md` explains the method.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 5;
const MILLION: u64 = 1_000_000;

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

fn row(work: &str, figure: f64, unit: &str, target: Target, detail: String) {
    let (is_met, target) = match target {
        Target::AtLeast(bound) => (figure >= bound, format!("≥ {bound}")),
        Target::AtMost(bound) => (figure <= bound, format!("≤ {bound}")),
    };
    let (decimals, verdict) = (usize::from(figure < 100.0), if is_met { "met" } else { "MISSED" });
    println!("| {work} | {figure:.decimals$}{unit} | {target} | {verdict} | {detail} |");
}

/// The median wall time of a whole process, in seconds.
fn seconds(command: &mut Command) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        if !command.stdout(Stdio::null()).status()?.success() {
            return Err(format!("{command:?} failed").into());
        }
        times.push(start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    Ok(times[RUNS / 2])
}

fn tj() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tj"));
    command.args(["--seed", "1", "--threads", "2"]);
    command
}

fn sized(tot: u64, commands: &str) -> String {
    format!("set TOT {tot}; set RANGE {}; {commands}", 10 * tot)
}

fn tj_seconds(tot: u64, commands: &str) -> Result<f64> {
    seconds(tj().args(["-c", &sized(tot, commands)]))
}

fn compile(source: &str, folder: &Path) -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let program = folder.join(source.file_stem().ok_or("no file name")?);
    let compiled = Command::new("cc").arg("-O2").arg("-o").args([&program, &source]).status()?;
    if compiled.success() { Ok(program) } else { Err("cc failed".into()) }
}

/// The most memory that `tj` has held once the commands are done, as Linux reports it.
fn peak_bytes(commands: &str) -> Result<f64> {
    let mut child = tj().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    writeln!(child.stdin.as_mut().ok_or("no input")?, "{commands}; echo done")?;
    let lines = BufReader::new(child.stdout.as_mut().ok_or("no output")?).lines();
    lines.map_while(|line| line.ok()).find(|line| line == "done").ok_or("tj failed")?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.wait()?;
    let status = status?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    Ok(1024.0 * peak.trim_end_matches("kB").trim().parse::<f64>()?)
}

fn simulation(baseline: &Path) -> Result<()> {
    let per_game = |tot: u64, games: u64| {
        Ok(tj_seconds(tot, &format!("simulate {games}"))? / games as f64) as Result<f64>
    };
    let rows = [
        (10, MILLION, 5 * MILLION, 5.0),
        (1_000, 5_000, MILLION / 2, 50.0),
        (100_000, 20, MILLION / 4, 10_000.0),
    ];
    let mut at_1000 = 0.0;
    for (tot, c_games, games, target) in rows {
        let arguments = [tot, 10 * tot, 10, c_games].map(|number| number.to_string());
        let c = seconds(Command::new(baseline).arg("sim").args(arguments))? / c_games as f64;
        let ours = per_game(tot, games)?;
        let detail = format!("{:.2} µs a game; C {:.1} µs", ours * 1e6, c * 1e6);
        row(
            &format!("`simulate`, TOT {tot}"),
            c / ours,
            "× C's speed",
            Target::AtLeast(target),
            detail,
        );
        if tot == 1_000 {
            at_1000 = ours;
        }
    }
    let huge = per_game(1_000 * MILLION, MILLION / 8)?;
    let detail = format!("{:.2} µs a game", huge * 1e6);
    row(
        "`simulate`, TOT 10⁹",
        huge / at_1000,
        "× the time at TOT 1000",
        Target::AtMost(5.0),
        detail,
    );
    Ok(())
}

fn stored_trees(baseline: &Path, folder: &Path) -> Result<()> {
    const GAME: &str = "fill all random; play";
    let millis = |time: f64| format!("{:.0} ms", time * 1e3);
    let c = seconds(Command::new(baseline).args(["fill", "1000000", "10000000"]))?;
    let (small, large) = (tj_seconds(MILLION, GAME)?, tj_seconds(10 * MILLION, GAME)?);
    let detail = format!("{}; C {}", millis(small), millis(c));
    row(&format!("`{GAME}`, TOT 10⁶"), c / small, "× C's speed", Target::AtLeast(20.0), detail);
    row(
        "the same, TOT 10⁷",
        large / small,
        "× the time at 10⁶",
        Target::AtMost(15.0),
        millis(large),
    );
    if cfg!(target_os = "linux") {
        let peak = peak_bytes(&sized(10 * MILLION, GAME))?;
        let detail = format!("{:.0} MB", peak / 1e6);
        row("the same, peak memory", peak / 2e7, " bytes a key", Target::AtMost(32.0), detail);
    }
    let chains = tj_seconds(MILLION, "fill all 1..1000000; stats")?;
    row(
        "`fill all 1..1000000; stats`",
        c / chains,
        "× C's speed",
        Target::AtLeast(5.0),
        millis(chains),
    );

    // All into one tree, which is harder than the baseline's two.
    let (mut dice, script) = (Xoshiro256PlusPlus::seed_from_u64(1), folder.join("inserts.tj"));
    let lines =
        (0..2 * MILLION).map(|_| format!("insert tom {}\n", dice.random_range(1..=20 * MILLION)));
    fs::write(&script, sized(2 * MILLION, "\n") + &String::from_iter(lines))?;
    let inserts = seconds(tj().arg(&script))?;
    row(
        "2,000,000 one-key `insert` lines",
        inserts / c,
        "× C's time",
        Target::AtMost(2.0),
        millis(inserts),
    );
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let baseline = compile("benches/baseline.c", folder.path())?;
    println!("| Work | Measured | Target | | Absolute |\n|---|---|---|---|---|");
    simulation(&baseline)?;
    stored_trees(&baseline, folder.path())?;
    let solution = compile("tests/data/solution.c", folder.path())?;
    let marking = seconds(tj().arg("check").args(vec![solution; 80]))?;
    row(
        "`check`, 80 right C programs",
        marking,
        " s",
        Target::AtMost(60.0),
        "200 cases each".into(),
    );
    Ok(())
}
