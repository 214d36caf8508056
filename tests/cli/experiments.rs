//! Grids, and the tables and plots that `simulate` and `complexity` write.

use serde_json::json;

use crate::support::*;

#[test]
fn a_grid_has_a_row_for_each_combination_with_the_figures_of_that_setting_alone() {
    let folder = Folder::new();
    let grid = "simulate 1000 over TOT 2..6 by 2 over CAPTURE move pair to grid.csv";
    let reply = folder.tj(&["--seed=1", "--json", "-c", grid]).exits(0).objects().remove(0);
    let last = &reply["rows"][5];
    assert_eq!(
        (&reply["file"], &last["settings"]),
        (&json!("grid.csv"), &json!({"TOT": 6, "CAPTURE": "pair"}))
    );
    assert_eq!(last["tom_wins"], json("set TOT 6; set CAPTURE pair; simulate 1000")["tom_wins"]);
    let table = folder.read("grid.csv");
    let rows = Vec::from_iter(table.lines());
    assert_eq!(rows.len(), 7);
    assert_eq!(
        rows[0],
        "TOT,CAPTURE,games,tom_wins,win_rate,interval_low,interval_high,mean_rounds,mean_moves,\
         caught,jerry-empty,round-limit,move-limit,transfer-limit"
    );
    assert!(rows[6].starts_with(&format!("6,pair,1000,{},", last["tom_wins"])));
}

#[test]
fn complexity_is_exact_where_it_can_be_and_marks_the_rest() {
    let folder = Folder::new();
    let said = folder.tj(&["-c", "complexity search play 10000 to costs.csv"]).ok();
    assert_has(&said, "2.7 ln n (fit)");
    let table = folder.read("costs.csv");
    assert!(table.starts_with("operation,tree,size,count,bound,bound_value,sampled\n"));
    assert_has(&table, "\nsearch,chain,10000,5000.5,n / 2,5000,false\n");
    let sampled = Vec::from_iter(table.lines().filter(|row| row.ends_with(",true")));
    assert!(sampled.len() == 1 && sampled[0].starts_with("play,random,"), "{table}");
}

#[test]
fn each_plot_has_its_title_axes_and_legend() {
    let plots = [
        ("simulate 100", ["When Tom catches Jerry", "share of all games", "caught in round"]),
        ("simulate 100 over TOT 2..9", ["How often Tom", "games that Tom wins", "95% interval"]),
        ("simulate 100 over TOT 2 3 over NUM 1 2", ["How often Tom", "TOT", "NUM"]),
        ("complexity search", ["One search", "comparisons (log scale)", "2 ln n"]),
    ];
    for (command, labels) in plots {
        let folder = Folder::new();
        folder.tj(&["--seed=1", "-c", &format!("{command} to plot.svg")]).ok();
        let plot = folder.read("plot.svg");
        labels.iter().for_each(|label| assert_has(&plot, label));
        assert!(!plot.contains("NaN") && !plot.contains("inf"), "{command}");
    }
}

#[test]
fn a_file_in_the_way_or_a_bad_name_is_refused_before_the_work() {
    let folder = Folder::new();
    let endless = "simulate 1e12 to";
    folder.write("a.csv", "mine").tj(&["-c", &format!("{endless} a.csv")]).fails(1, "add `force`");
    folder.tj(&["-c", &format!("{endless} a.png")]).fails(1, "must end in .csv, .tex or .svg");
    assert_eq!(folder.read("a.csv"), "mine");
    folder.tj(&["-c", "simulate 9 to a.csv force"]).ok();
    assert!(folder.read("a.csv").starts_with("games,"));
}
