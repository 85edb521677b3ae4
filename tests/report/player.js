// Appended to a play page, after `const expected = {lines, rules, plays}`. It plays by clicking, referees from
// the lines alone, and leaves its verdict in the title. With no number of plays, it tries every reply.
(() => {
  const points = [...document.querySelectorAll("#board .point")];
  const byId = id => document.getElementById(id);
  const demand = (holds, what) => { if (!holds) throw new Error(`${what} after ${byId("moves").textContent}`); };
  const having = state => [...points.keys()].filter(point => points[point].getAttribute("aria-label").endsWith(state));
  const holdsLine = owned => expected.lines.some(line => line.every(point => owned.includes(point - 1)));
  const click = element => element.dispatchEvent(new MouseEvent("click"));
  const board = () => JSON.stringify([having(": yours"), having(": the computer's"), byId("end-turn").disabled]);
  const results = new Set();

  // Returns what may be clicked next.
  function referee() {
    const [mine, his, status] = [having(": yours"), having(": the computer's"), byId("status").textContent];
    const free = [...points.keys()].filter(point => !mine.includes(point) && !his.includes(point));
    const lead = mine.length - his.length + (byId("key").textContent.includes("moving second") ? 1 : 0);
    const over = holdsLine(mine) || holdsLine(his) || free.length === 0;
    demand(expected.rules === "plus" || lead === 0 || (over && lead === 1), "the turns are uneven");
    if (!over) {
      const completing = free.filter(point => holdsLine([...mine, point]));
      demand(String(having(": completes a line")) === String(completing), "the wrong points are marked");
      return [...free.map(point => points[point]), ...(byId("end-turn").disabled ? [] : [byId("end-turn")])];
    }
    demand(!holdsLine(expected.rules === "achieve" ? mine : his), "the computer lost");
    const result = holdsLine(mine) || holdsLine(his) ? "lose" : "draw";
    demand(status.endsWith(`${result}.`), `the status is "${status}"`);
    results.add(result);
    return [];
  }

  function tryEveryReply(seen) {
    const before = board();
    const choices = referee();
    if (seen.has(before)) return;
    seen.add(before);
    for (const choice of choices) {
      click(choice);
      demand(board() !== before, "a click did nothing");
      tryEveryReply(seen);
      click(byId("undo"));
      demand(board() === before, "Undo changed the position");
    }
  }

  let seed = 1;
  function playAtRandom() {
    click(byId("restart"));
    for (let choices = referee(); choices.length > 0; choices = referee()) {
      const safe = choices.filter(choice => !choice.classList.contains("completing"));
      if (safe.length > 0) choices = safe;
      seed = seed * 48271 % 2147483647;
      click(choices[seed % choices.length]);
    }
  }

  // A mouse can reach every point: an edge somewhere along it, and a button in its middle.
  function reachable(element) {
    const edge = element.querySelector(".edge");
    const box = element.getBoundingClientRect();
    const along = part => edge.getPointAtLength(part * edge.getTotalLength()).matrixTransform(edge.getScreenCTM());
    const spots = edge ? [0.2, 0.3, 0.4, 0.5].map(along) : [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    return spots.some(({ x, y }) => element.contains(document.elementFromPoint(x, y)));
  }

  try {
    demand(referee().every(reachable), "a point is covered");
    for (let sides = byId("swap").hidden ? 1 : 2; sides > 0; --sides) {
      if (expected.plays === 0) tryEveryReply(new Set());
      for (let play = 0; play < expected.plays; ++play) playAtRandom();
      if (sides > 1) click(byId("swap"));
    }
    document.title = `results: ${[...results].sort().join(" ")}`;
  } catch (error) {
    document.title = error.message;
  }
})();
