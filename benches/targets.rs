//! Times the real `tj` against the exercise in plain C, and prints each ratio beside its target.
//! `docs/performance.md` explains the method.

use std::error::Error;
use std::ffi::OsStr;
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
    let target: String = match target {
        Target::AtLeast(bound) => format!("≥ {bound}"),
        Target::AtMost(bound) => format!("≤ {bound}"),
    };
    let decimals: usize = if figure < 3.0 { 2 } else { usize::from(figure < 100.0) };
    println!("| {work} | {figure:.decimals$}{unit} | {target} | {detail} |");
}

/// The median wall time of each whole process, in seconds. They take turns, so that a slow spell of the
/// machine falls on all of them.
fn seconds<const N: usize>(mut commands: [Command; N]) -> Result<[f64; N]> {
    let mut times = [[0.0; RUNS]; N];
    for run in 0..RUNS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            if !command.stdout(Stdio::null()).status()?.success() {
                return Err(format!("{command:?} failed").into());
            }
            times[run] = start.elapsed().as_secs_f64();
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable_by(RUNS / 2, f64::total_cmp).1))
}

fn command(program: &Path, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(program);
    command.args(arguments);
    command
}

fn tj(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut tj = command(Path::new(env!("CARGO_BIN_EXE_tj")), ["--seed", "1", "--threads", "2"]);
    tj.args(arguments);
    tj
}

fn sized(tot: u64, commands: &str) -> String {
    format!("set TOT {tot}; set RANGE {}; {commands}", 10 * tot)
}

fn tj_sized(tot: u64, commands: &str) -> Command {
    tj(["-c", &sized(tot, commands)])
}

fn compile(source: &str, folder: &Path) -> Result<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let program = folder.join(source.file_stem().ok_or("no file name")?);
    let compiled = Command::new("cc").arg("-O2").arg("-o").args([&program, &source]).status()?;
    if compiled.success() { Ok(program) } else { Err("cc failed".into()) }
}

/// The most memory that `tj` has held once the commands are done, as Linux reports it.
fn peak_bytes(commands: &str) -> Result<f64> {
    let mut child = tj(["-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    writeln!(child.stdin.as_mut().ok_or("no input")?, "{commands}; echo done")?;
    let lines = BufReader::new(child.stdout.as_mut().ok_or("no output")?).lines();
    lines.map_while(|line| line.ok()).find(|line| line == "done").ok_or("tj failed")?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.wait()?;
    let status = status?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    Ok(1024.0 * peak.trim_end_matches("kB").trim().parse::<f64>()?)
}

/// How many times C's speed small trees should reach on this processor.
fn vector_target() -> f64 {
    #[cfg(target_arch = "x86_64")]
    if fearless_simd::Level::new().as_avx512().is_some() {
        return 30.0;
    }
    20.0
}

fn simulation(baseline: &Path) -> Result<()> {
    let simulate = |tot: u64, games: u64| tj_sized(tot, &format!("simulate {games}"));
    let micros = |time: f64, games: u64| time * 1e6 / games as f64;
    let rows = [
        (10, MILLION, 30 * MILLION, vector_target()),
        (20, MILLION / 2, 20 * MILLION, vector_target()),
        (1_000, 5_000, MILLION / 2, 100.0),
        (100_000, 20, MILLION / 4, 20_000.0),
    ];
    for (tot, c_games, games, target) in rows {
        let arguments = format!("sim {tot} {} 10 {c_games}", 10 * tot);
        let [c, ours] = seconds([command(baseline, arguments.split(' ')), simulate(tot, games)])?;
        let (c, ours) = (micros(c, c_games), micros(ours, games));
        let detail = format!("{ours:.3} µs a game; C {c:.1} µs");
        row(
            &format!("`simulate`, TOT {tot}"),
            c / ours,
            "× C's speed",
            Target::AtLeast(target),
            detail,
        );
    }
    let games = MILLION / 4;
    let [small, huge] = seconds([simulate(1_000, games), simulate(1_000 * MILLION, games)])?;
    let detail = format!("{:.2} µs a game", micros(huge, games));
    row("`simulate`, TOT 10⁹", huge / small, "× the time at TOT 1000", Target::AtMost(5.0), detail);
    Ok(())
}

/// A script of 2,000,000 one-key insertions in random order, shared evenly among the players.
fn insertions(players: &[&str], folder: &Path) -> Result<PathBuf> {
    let (tot, mut dice) =
        (2 * MILLION / players.len() as u64, Xoshiro256PlusPlus::seed_from_u64(1));
    let mut script = sized(tot, "\n");
    for player in players {
        script.extend(
            (0..tot).map(|_| format!("insert {player} {}\n", dice.random_range(1..=10 * tot))),
        );
    }
    let path = folder.join(players.concat());
    fs::write(&path, script)?;
    Ok(path)
}

fn stored_trees(baseline: &Path, folder: &Path) -> Result<()> {
    const GAME: &str = "fill all random; play";
    const CHAINS: &str = "fill all 1..1000000; stats";
    let [c, small, large, chains, two_trees, one_tree] = seconds([
        command(baseline, ["fill", "1000000", "10000000"]),
        tj_sized(MILLION, GAME),
        tj_sized(10 * MILLION, GAME),
        tj_sized(MILLION, CHAINS),
        tj([insertions(&["tom", "jerry"], folder)?]),
        tj([insertions(&["tom"], folder)?]),
    ])?;
    let millis = |time: f64| format!("{:.0} ms", time * 1e3);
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
    row(&format!("`{CHAINS}`"), c / chains, "× C's speed", Target::AtLeast(5.0), millis(chains));
    for (work, time) in
        [("2,000,000 one-key `insert` lines", two_trees), ("the same, all into one tree", one_tree)]
    {
        row(work, time / c, "× C's time", Target::AtMost(2.0), millis(time));
    }
    Ok(())
}

fn loops(folder: &Path) -> Result<()> {
    let lines: PathBuf = folder.join("lines");
    fs::write(&lines, String::from_iter((1..=MILLION).map(|key| format!("insert tom {key}\n"))))?;
    let in_loop = |keys: u64| tj(["-c", &format!("for key in 1..{keys} {{ insert tom $key }}")]);
    let [lines, looped, tenth] = seconds([tj([lines]), in_loop(MILLION), in_loop(MILLION / 10)])?;
    let detail: String = format!("{:.0} ms", looped * 1e3);
    row(
        "`for` over 10⁶ sorted inserts",
        looped / lines,
        "× the time of lines",
        Target::AtMost(1.0),
        detail,
    );
    row(
        "the same",
        looped / tenth,
        "× the time of 10⁵",
        Target::AtMost(15.0),
        format!("{:.0} ms for 10⁵", tenth * 1e3),
    );
    Ok(())
}

/// A class of 80, which is the twelve test hand-ins over and over, against only compiling it.
fn menu_class(folder: &Path) -> Result<()> {
    let root: &Path = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = root.join("tests/data/handins").read_dir()?.flatten();
    let mut hand_ins: Vec<PathBuf> = entries.map(|file| file.path()).collect();
    hand_ins.retain(|path| !path.ends_with(".gitattributes"));
    hand_ins.sort();
    let class: Vec<&PathBuf> = hand_ins.iter().cycle().take(80).collect();
    let compile_half = |half: usize| {
        class.iter().skip(half).step_by(2).all(|hand_in| {
            let files = hand_in.read_dir().into_iter().flatten().flatten().map(|file| file.path());
            let sources = files
                .chain([hand_in.to_path_buf()])
                .filter(|f| f.extension() == Some("c".as_ref()));
            // Some of them need Windows' headers and functions.
            let mut cc: Command = Command::new("cc");
            cc.args(
                "-w -g -fsanitize=address,undefined -Wl,--unresolved-symbols=ignore-all".split(' '),
            );
            cc.arg("-I").arg(folder).args(sources).arg("-o").arg(folder.join(half.to_string()));
            cc.status().is_ok_and(|status| status.success())
        })
    };
    ["conio.h", "windows.h"].iter().try_for_each(|name| fs::write(folder.join(name), ""))?;
    fs::copy(root.join("tests/data/handins/s08/Albero.h"), folder.join("albero.h"))?;
    let compile = || -> Result<f64> {
        let start: Instant = Instant::now();
        let has_compiled: (bool, bool) = rayon::join(|| compile_half(0), || compile_half(1));
        (has_compiled == (true, true))
            .then(|| start.elapsed().as_secs_f64())
            .ok_or("cc failed".into())
    };
    // Compiling is timed on both sides, since the machine's speed drifts.
    let (before, start): (f64, Instant) = (compile()?, Instant::now());
    let sheet = tj(["check", "--csv"]).args(&class).stderr(Stdio::inherit()).output()?;
    let judging: f64 = start.elapsed().as_secs_f64();
    let compiling: f64 = (before + compile()?) / 2.0;
    // Six of the twelve are right, and so are four of the first eight.
    let passed: usize = String::from_utf8(sheet.stdout)?.matches(",pass,200,").count();
    if passed != 40 {
        return Err(format!("{passed} of 40 right programs passed").into());
    }
    let detail: String = format!("{judging:.1} s; compiling {compiling:.1} s");
    let unit: &str = "× the time to compile them";
    row("`check`, 80 menu programs", judging / compiling, unit, Target::AtMost(5.0), detail);
    Ok(())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let baseline = compile("benches/baseline.c", folder.path())?;
    println!("| Work | Measured | Target | Absolute |\n|---|---|---|---|");
    // `cargo bench -- check` measures only the judge.
    if !std::env::args().any(|argument| argument == "check") {
        simulation(&baseline)?;
        stored_trees(&baseline, folder.path())?;
        loops(folder.path())?;
    }
    let solution = compile("tests/data/solution.c", folder.path())?;
    let [marking] = seconds([tj([vec!["check".into()], vec![solution; 80]].concat())])?;
    row(
        "`check`, 80 right C programs",
        marking,
        " s",
        Target::AtMost(60.0),
        "200 cases each".into(),
    );
    let program: PathBuf = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/handins/s01.c");
    let [measuring] = seconds([tj([Path::new("check"), Path::new("--complexity"), &program])])?;
    row(
        "`check --complexity`, one program",
        measuring,
        " s",
        Target::AtMost(5.0),
        "judged too".into(),
    );
    menu_class(folder.path())
}
