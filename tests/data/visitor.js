// Uses the replay page through its controls, and writes down what it shows. See tests/cli/rendered.rs.
(async () => {
  const seen = [];
  const element = (id) => document.getElementById(id);
  const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  addEventListener("error", (event) => seen.push(`error: ${event.message}`));

  // The click goes to whatever is on top at that place, so a covered control fails.
  function click(target) {
    const box = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    onTop.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
  const nodes = (player) => [...document.querySelectorAll(`.node[data-player=${player}]:not(.gone)`)];
  const node = (player, key) => nodes(player).find((node) => node.textContent === `${key}`);
  const keys = (player) => nodes(player).map((node) => Number(node.textContent)).sort((a, b) => a - b).join(" ");
  const look = (label) => seen.push(`${label}: ${element("title").textContent} | Tom ${keys("tom")} | Jerry ${keys("jerry")}`);
  function clickToItsEnd(id) {
    for (let clicks = 0; clicks < 99 && element(id).getAttribute("aria-disabled") !== "true"; clicks++) click(element(id));
    look(id);
  }

  look("opened");
  clickToItsEnd("forward");
  clickToItsEnd("back");
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  look("End key");
  element("slider").value = 0;
  element("slider").dispatchEvent(new Event("input"));
  look("slider");
  click(element("play"));
  await wait(40000);
  look("played");

  click(element("practice"));
  await wait(1000);
  seen.push(`asked: ${element("question").textContent}`);
  click(node("jerry", 12));
  seen.push(`wrong: ${element("caption").textContent}`);
  click(node("jerry", 1));
  seen.push(`right: ${element("question").textContent}`);
  click(node("tom", 6));
  seen.push(`right again: ${element("score").textContent}`);

  const report = document.body.appendChild(document.createElement("pre"));
  Object.assign(report, { id: "seen", textContent: seen.join("\n") });
})();
