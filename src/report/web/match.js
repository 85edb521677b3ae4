// A game against a strategy in the format of doc/certificates.md. Here points count from 0.
"use strict";

const fromOne = word => Number(word) - 1;
const pointsIn = word => (word === "" || word === "-" ? [] : word.split(",").map(fromOne));
const otherSide = side => (side === "first" ? "second" : "first");

// What a line does to the first player and to the second, and who wins if the board fills.
const aimsByRules = {
  avoid: { first: "loses", second: "loses", fullBoard: null },
  plus: { first: "loses", second: "loses", fullBoard: null },
  achieve: { first: "wins", second: "wins", fullBoard: null },
  "maker-breaker": { first: "wins", second: null, fullBoard: "second" },
  "avoider-enforcer": { first: "loses", second: null, fullBoard: "first" },
};

// Nodes and symmetries stay text until play reaches them.
function readCertificate(text) {
  const game = { lines: [], symmetries: [], strategies: {}, quotas: { first: 1, second: 1 }, starter: "first" };
  let strategy;
  for (const row of text.split("\n")) {
    const kind = row.split(" ", 1)[0];
    if (kind === "node") strategy.nodes.push(row);
    else if (kind === "symmetry") game.symmetries.push(row);
    else {
      const words = row.split(" ").slice(1);
      if (kind === "game") [game.points, game.rules] = [Number(words[0]), words[1]];
      if (kind === "bias") game.quotas = { first: Number(words[0]), second: Number(words[1]) };
      if (kind === "monotone" || game.rules === "plus") game.monotone = true;
      if (kind === "starts") game.starter = words[0];
      if (kind === "line") game.lines.push(words.map(fromOne));
      if (kind === "strategy") strategy = game.strategies[words[0]] = { nodes: [] };
      if (kind === "start") strategy.start = words;
    }
  }
  return game;
}

class Match {
  constructor(game, person) {
    this.game = game;
    this.person = person;
    this.computer = otherSide(person);
    this.strategy = game.strategies[this.computer];
    this.owners = Array(game.points).fill(null);
    this.moves = [];
    this.line = null;  // the one that was completed
    this.frame = [...this.owners.keys()];  // for each point of the board, the one that the strategy calls it
    this.node = null;
    this.reserve = null;
    this.step = null;  // the strategy's answer to the person's last point, while that turn lasts
    this.owed = game.quotas[person];  // the points that the person must still claim in this turn
    this.answer(...this.strategy.start);
  }

  get over() { return this.line !== null || this.moves.length === this.game.points; }

  // The person may claim more, or end the turn.
  get inTurn() { return this.owed <= 0 && !this.over; }

  // Of a game that is over; null for a draw.
  get winner() {
    const aims = aimsByRules[this.game.rules];
    if (this.line === null) return aims.fullBoard;
    const owner = this.owners[this.line[0]];
    return aims[owner] === "wins" ? owner : otherSide(owner);
  }

  // A line that the side would complete with this point, if that would end the game.
  lineWith(point, side) {
    if (aimsByRules[this.game.rules][side] === null) return null;
    return this.game.lines.find(line => line.every(other => other === point || this.owners[other] === side)) ?? null;
  }

  // One point of the person's. A monotone turn goes on until endTurn().
  play(point) {
    if (this.step) this.follow(this.step[this.owed > 0 ? 2 : 3]);
    this.claim(point, this.person);
    --this.owed;
    if (this.over) return;
    if (!this.reserve) {
      const steps = this.node.split(" ").map(word => word.split(":")).filter(step => step.length > 1);
      this.step = steps.find(step => fromOne(step[0]) === this.frame[point]);
    }
    if (this.owed === 0 && !this.game.monotone) this.endTurn();
  }

  endTurn() {
    if (this.reserve) this.claim(this.reserve.find(point => !this.owners[point]), this.computer);
    else this.answer(this.step[1], this.step[2]);
    this.step = null;
    this.owed = this.game.quotas[this.person];
  }

  claim(point, side) {
    this.line ??= this.lineWith(point, side);
    this.owners[point] = side;
    this.moves.push(point);
  }

  onBoard(word) { return pointsIn(word).map(point => this.frame.indexOf(point)); }

  answer(reply, link) {
    for (const point of this.onBoard(reply)) this.claim(point, this.computer);
    this.follow(link);
  }

  follow(link) {
    if (link === "-") return;
    if (link.startsWith("r")) {  // the points that are now safe for the person come first
      const unsafe = point => this.lineWith(point, this.person) !== null;
      this.reserve = this.onBoard(link.slice(1)).sort((a, b) => unsafe(a) - unsafe(b));
      return;
    }
    const [node, symmetry] = link.split("*").map(fromOne);
    this.node = this.strategy.nodes[node];
    if (symmetry === undefined) return;
    const images = this.game.symmetries[symmetry].split(" ").slice(1).map(fromOne);
    this.frame = this.frame.map(point => images[point]);
  }
}
