// A game against the strategy of a proof, refereed by a rule. It follows src/constructions, and points count from 0.

const upTo = count => [...Array(count).keys()];
const increasing = points => points.sort((a, b) => a - b);

function maximalPoint(set) {
  const m = set.length;
  let best = 0;
  for (let start = 1; start < m; ++start) {
    let step = 0;
    while (step < m && set[(start + step) % m] === set[(best + step) % m]) ++step;
    if (step < m && set[(start + step) % m]) best = start;
  }
  return best;
}

function evenBoard(points) {
  const m = points & -points, bins = points / m;
  return {
    m, bins,
    opposite: point => point ^ (m / 2),
    winsWithSum: sum => (m === 2 ? sum % 2 === 1 : sum % m < m / 2),
    winsWithPairs(full, empty) {
      const binsOn = (Math.floor(empty / m) - Math.floor(full / m) + bins) % bins, placesOn = (empty - full + m) % (m / 2);
      return binsOn > 0 ? binsOn < bins / 2 : placesOn > 0 && placesOn < m / 4;
    },
  };
}

function isMajority(set, points, sizes) {
  if (sizes.length === 0) return true;
  const width = points / sizes.at(-1), parts = new Map();
  for (const point of set) {
    const part = Math.floor(point / width);
    if (!parts.has(part)) parts.set(part, []);
    parts.get(part).push(point);
  }
  return parts.size === (sizes.at(-1) + 1) / 2 && [...parts.values()].every(part => isMajority(part, width, sizes.slice(0, -1)));
}

// Copies of a game, where the point x of copy c is x * stride + c * copyStride.
function layerRule(part, stride, copies, copyStride) {
  const lineIn = ruleFor(part);
  const copyOf = point => Math.floor(point / copyStride) % copies;
  const placeOf = point => Math.floor(point / stride) % part.points;
  return (set, newest) => lineIn(set.filter(point => copyOf(point) === copyOf(newest)).map(placeOf), placeOf(newest))
    ?.map(place => place * stride + copyOf(newest) * copyStride) ?? null;
}

const product = numbers => numbers.reduce((total, number) => total * number, 1);
const maskOf = points => points.reduce((mask, point) => mask | (1 << point), 0);

// Whether a majority of the copies pass the test.
const inMostCopies = (holds, width, copies) => set => {
  const parts = upTo(copies).map(() => []);
  for (const point of set) parts[Math.floor(point / width)].push(point % width);
  return 2 * parts.filter(part => holds(part)).length > copies;
};
const inMajorities = (holds, points, levels) =>
  levels.reduce((inner, copies, level) => inMostCopies(inner, points * product(levels.slice(0, level)), copies), holds);

// For the Maker form. Each gives a function that tells whether an increasing list of points holds a member.
const makerFamilies = {
  majority: ({ numbers }) => inMajorities(set => set.length > 0, 1, numbers),
  even({ points }) {
    const { m, bins, opposite, winsWithSum, winsWithPairs } = evenBoard(points);
    const pairs = upTo(points).filter(point => point < opposite(point));
    return set => {
      const owned = new Set(set), withCount = count => pairs.filter(point => owned.has(point) + owned.has(opposite(point)) === count);
      const full = withCount(2), empty = withCount(0);
      if (empty.length > 0) return empty.length === 1 && full.some(pair => winsWithPairs(pair, empty[0]));
      return full.length > 0
        || winsWithSum(upTo(bins).reduce((sum, bin) => sum + maximalPoint(upTo(m).map(at => owned.has(bin * m + at))), 0));
    };
  },
  gadget: ({ points, gadget }) => set => {
    const owned = Array(2 * points).fill(false);
    for (const point of set) owned[point] = owned[point + points] = true;
    return upTo(points).some(start => {
      for (let at = start + gadget.points; at < start + points; at += 2) if (!owned[at] && !owned[at + 1]) return false;
      const inside = maskOf(upTo(gadget.points).filter(at => owned[start + at]));
      return gadget.sets.some(member => (member & ~inside) === 0);
    });
  },
};
// Any other game is listed, and its members are the sets of its lines' size that are no lines.
function otherSets({ lines }) {
  const masks = new Set(lines.map(maskOf)), size = lines[0].length;
  const holds = (set, from) => (set.length <= size ? set.length === size && !masks.has(maskOf(set))
    : set.some((point, at) => at >= from && at <= size && holds(set.filter(other => other !== point), at)));
  return set => holds(set, 0);
}

// The lines are the sets of this size that hold no member.
function makerRule(size, holds) {
  const lineIn = (set, from) => {
    if (set.length === size) return holds(set) ? null : set;
    for (let at = from; at <= size && set.length > size; ++at) {
      const line = lineIn(set.filter(point => point !== set[at]), at);
      if (line) return line;
    }
    return null;
  };
  return set => lineIn(set, 0);
}

// Each gives a function from an increasing list of points, and the newest of them, to a line among them or null. Before
// the newest came there was none. Nobody owns more than half of an even game.
const rules = {
  listed({ points, lines }) {
    const through = upTo(points).map(() => []), stamps = Array(points).fill(0);
    for (const line of lines) for (const point of line) through[point].push(line);
    let stamp = 0;
    return (set, newest) => {
      ++stamp;
      for (const point of set) stamps[point] = stamp;
      return through[newest].find(line => line.every(point => stamps[point] === stamp)) ?? null;
    };
  },
  majority({ points, numbers }) {
    const size = product(numbers.map(count => (count + 1) / 2));
    return set => [set.slice(0, size), set.slice(1, size + 1)]
      .find(line => line.length === size && !isMajority(line, points, numbers)) ?? null;
  },
  even({ points }) {
    const { m, bins, opposite, winsWithSum, winsWithPairs } = evenBoard(points);
    return set => {
      if (2 * set.length < points) return null;
      const owned = new Set(set), pairs = upTo(points).filter(point => point < opposite(point));
      const full = pairs.filter(point => owned.has(point) && owned.has(opposite(point)));
      const empty = pairs.filter(point => !owned.has(point) && !owned.has(opposite(point)));
      if (empty.length > 1) return null;
      if (full.length === 0) {
        const maxima = upTo(bins).map(bin => maximalPoint(upTo(m).map(at => !owned.has(bin * m + at))));
        return winsWithSum(maxima.reduce((sum, point) => sum + point)) ? set : null;
      }
      const left = empty[0] ?? (full[0] + points - m) % points, kept = full.find(pair => winsWithPairs(left, pair));
      if (kept === undefined) return null;
      const lower = point => Math.min(point, opposite(point));
      return set.filter(point => lower(point) !== left && (lower(point) === kept || !full.includes(opposite(point))));
    };
  },
  gadget: game => makerRule((game.points - 1) / 2, makerFamilies.gadget(game)),
  shadow({ numbers: [points, size], gadget, elements }) {
    const g = gadget.points, starts = maskOf(upTo((points - g) / 2).map(pair => g + 2 * pair));
    const inPlace = mask => (mask & mask >> 1 & starts) === 0 && gadget.sets.some(member => (mask % 2 ** g & ~member) === 0);
    const lineIn = (set, from) => {
      if (set.length < size || elements.some(images => inPlace(maskOf(set.map(point => images[point]))))) return null;
      for (let at = from; at <= size && set.length > size; ++at) {
        const line = lineIn(set.filter(point => point !== set[at]), at);
        if (line) return line;
      }
      return set.length === size ? set : null;
    };
    return set => lineIn(set, 0);
  },
  maker: ({ numbers: [size, ...levels], parts: [base] }) =>
    makerRule(size, inMajorities(makerFamilies[base.family]?.(base) ?? otherSets(base), base.points, levels)),
  union: ({ numbers: [copies], parts: [part] }) => layerRule(part, 1, copies, part.points),
  product({ parts: [outer, inner] }) {
    const within = layerRule(inner, 1, outer.points, inner.points), across = layerRule(outer, inner.points, inner.points, 1);
    return (set, newest) => within(set, newest) ?? across(set, newest);
  },
  lift({ numbers: [size], parts: [base] }) {
    const lineIn = ruleFor(base);
    let known = { key: null };  // the old line, if any, among the points other than the newest
    return (set, newest) => {
      if (set.length < size) return null;
      const older = set.filter(point => point !== newest);
      if (known.key !== String(older)) {
        known = { key: String(older), line: null };
        for (let count = 1; count <= older.length && !known.line; ++count) known.line = lineIn(older.slice(0, count), older[count - 1]);
      }
      const line = known.line ?? lineIn(set, newest);
      return line && increasing([...line, ...set.filter(point => !line.includes(point))].slice(0, size));
    };
  },
};
const ruleFor = game => rules[game.family](game);

// From a function of the owners and the opponent's last point, where true is the computer, to a strategy.
function keepingTheBoard(points, choose) {
  const mine = Array(points).fill(null);
  return last => {
    if (last !== null) mine[last] = false;
    const move = choose(mine, last);
    mine[move] = true;
    return move;
  };
}

function moveInBuckets(mine, last, start, sizes) {
  if (sizes.length === 0) return start;
  const inner = sizes.slice(0, -1), width = product(inner);
  const needed = product(inner.map(count => (count + 1) / 2));
  const buckets = upTo(sizes.at(-1)).map(bucket => start + bucket * width);
  const own = bucket => mine.slice(bucket, bucket + width).filter(Boolean).length;
  const active = buckets.filter(bucket => own(bucket) > 0 && own(bucket) < needed);
  const empty = buckets.find(bucket => mine.slice(bucket, bucket + width).every(owner => owner === null));
  const chosen = active.find(bucket => bucket <= last && last < bucket + width)
    ?? (buckets.filter(bucket => own(bucket) > 0).length < sizes.at(-1) / 2 ? empty : active[0]);
  return moveInBuckets(mine, last, chosen, inner);
}

// The key lemma's t, s and two windows.
function steering(owned) {
  const m = owned.length;
  const maximalWith = (start, length) =>
    maximalPoint(owned.map((has, point) => has || ((point - start + m) % m < length && !owned[point ^ (m / 2)])));
  const origin = maximalWith(0, m), window = k => (origin + k * m / 4) % m;
  const x = upTo(4).map(k => maximalWith(window(k), m / 2)), gapAfter = k => (x[(k + 1) % 4] - x[k % 4] + m) % m;
  const k = [2, 1, 0, 3].find(k => gapAfter(k) + gapAfter(k + 1) < m / 2);
  return k === undefined || x[3] === origin ? [origin, 0, origin, origin] : [x[(k + 1) % 4], gapAfter(k), window(k + 1), window(k + 2)];
}

function evenStrategy(points) {
  const { m, bins, opposite, winsWithSum, winsWithPairs } = evenBoard(points);
  const windows = [];  // by bin
  let directWin = false;
  function chooseWindow(mine, bin) {
    const owned = upTo(bins).map(other => mine.slice(other * m, (other + 1) * m).map(Boolean));
    if (owned.slice(bin + 1).some(set => !set.includes(true))) return 0;
    const guess = owned.reduce((sum, set, other) =>
      sum + (other === bin ? 0 : other < bin || m === 2 ? maximalPoint(set) : steering(set)[0]), 0);
    if (m === 2) return winsWithSum(guess) ? 0 : 1;
    if (!owned[bin].includes(true)) return (m + m / 4 - guess % m) % m;
    const [t, s, earlier, later] = steering(owned[bin]);
    return (guess + t) % m >= s ? earlier : later;
  }
  return keepingTheBoard(points, (mine, last) => {
    if (last !== null && mine[opposite(last)] === null) {
      const halfTaken = mine.findIndex((owner, point) => owner && mine[opposite(point)] === null);
      if (directWin || !winsWithPairs(halfTaken, last)) return opposite(last);
      directWin = true;
      return opposite(halfTaken);
    }
    const isOpen = point => mine[point] === null && mine[opposite(point)] === null;
    const firstOpen = upTo(points).find(isOpen), bin = Math.floor(firstOpen / m);
    if (directWin) return firstOpen;
    windows[bin] ??= chooseWindow(mine, bin);
    return upTo(Math.max(m / 4, 1)).map(step => bin * m + (windows[bin] + step) % m).find(isOpen) ?? firstOpen;
  });
}

// A strategy for building on a part of the board. Where the opponent has not just moved, he is pretended to have.
function pretending(points, strategy) {
  const taken = Array(points).fill(false);
  let begun = false;
  return last => {
    const seen = !begun ? null : last === null || taken[last] ? taken.indexOf(false) : last;
    if (begun) taken[seen] = true;
    begun = true;
    const move = strategy(seen);
    taken[move] = true;
    return move;
  };
}

// Maker's strategy on the gadget alone, whose free choices are found by search.
function withinGadget({ points, opening, pairs, sets }) {
  const m = points >> 1, members = new Set(sets), known = new Map(), masks = pairs.map(maskOf), all = upTo(points);
  function reply(own, size, free, last) {
    const answer = (masks.find(pair => pair & (1 << last)) ?? 0) & free;
    const choices = size >= m - 2 ? free : answer || masks.reduce((open, pair) => ((pair & free) === pair ? open | pair : open), 0);
    return all.find(point => choices & (1 << point) && wins(own | (1 << point), size + 1, free ^ (1 << point)));
  }
  function wins(own, size, free) {
    if (size === m) return members.has(own);
    const key = own * 2 ** points + free;
    if (!known.has(key)) known.set(key, all.every(point => !(free & (1 << point)) || reply(own, size, free ^ (1 << point), point) !== undefined));
    return known.get(key);
  }
  return keepingTheBoard(points, (mine, last) => {
    const own = all.filter(point => mine[point]);
    return last === null ? opening : reply(maskOf(own), own.length, maskOf(all.filter(point => mine[point] === null)), last);
  });
}

function gadgetStrategy({ points, gadget }) {
  const g = gadget.points, inside = pretending(g, withinGadget(gadget)), partner = point => g + ((point - g) ^ 1);
  return keepingTheBoard(points, (mine, last) => {
    if (last >= g && mine[partner(last)] === null) return partner(last);
    if (last < g && 2 * mine.slice(0, g).filter(Boolean).length + 1 < g) return inside(last);
    const open = mine.findIndex((owner, point) => point >= g && owner === null && mine[partner(point)] === null);
    return open >= 0 ? open : inside(null);
  });
}

// Builds a member in a majority of the copies. `fresh` gives a strategy for one of them.
function majorityOfCopies(fresh, width, size, copies) {
  const own = Array(copies).fill(0), touched = Array(copies).fill(false), inner = [];
  const isActive = count => count > 0 && count < size;
  return last => {
    const there = last === null ? null : Math.floor(last / width), answers = there !== null && isActive(own[there]);
    if (there !== null) touched[there] = true;
    const copy = answers ? there : 2 * own.filter(Boolean).length < copies ? touched.indexOf(false) : own.findIndex(isActive);
    touched[copy] = true;
    ++own[copy];
    inner[copy] ??= pretending(width, fresh());
    return copy * width + inner[copy](answers ? last % width : null);
  };
}

function makerStrategy({ points, size, sizes, part }) {
  const needed = levels => size * product(levels.map(copies => (copies + 1) / 2));
  const build = levels => (levels.length === 0 ? strategyFor(part) : majorityOfCopies(
    () => build(levels.slice(0, -1)), points * product(levels.slice(0, -1)), needed(levels.slice(0, -1)), levels.at(-1)));
  const builder = build(sizes);
  let left = needed(sizes);
  return keepingTheBoard(points * product(sizes), (mine, last) => (left-- > 0 ? builder(last) : mine.indexOf(null)));
}

// `places` lists where the strategy's points lie on the board.
const placed = (places, strategy) => last => places[strategy(last === null ? null : places.indexOf(last))];

function coreStrategy({ permutation, part }) {
  const inCore = placed(permutation.filter((image, point) => image === point), strategyFor(part));
  return last => (last === null || permutation[last] === last ? inCore(last) : permutation[last]);
}

// Each gives a function from the opponent's last point, or null at the start, to the next move.
const strategies = {
  search({ certificate }) {
    const match = new Match(readCertificate(certificate), "second");
    return last => {
      if (last !== null) match.play(last);
      return match.moves.at(-1);
    };
  },
  majority: ({ permutation, sizes }) =>
    placed(permutation, keepingTheBoard(permutation.length, (mine, last) => moveInBuckets(mine, last, 0, sizes))),
  even: ({ permutation }) => placed(permutation, evenStrategy(permutation.length)),
  mirror: ({ permutation }) => last => (last === null ? permutation.findIndex((image, point) => image === point) : permutation[last]),
  gadget: gadgetStrategy,
  shadow: gadgetStrategy,
  maker: makerStrategy,
  union: coreStrategy,
  product: coreStrategy,
  lift({ base, shortest, blocks, part }) {
    const lineIn = ruleFor(base), forBase = strategyFor(part);
    let waiting = false;
    return keepingTheBoard(base.points, (mine, last) => {
      waiting ||= last !== null && lineIn(upTo(base.points).filter(point => mine[point] === false), last) !== null;
      if (!waiting) return forBase(last);
      return blocks.filter(block => block.filter(point => mine[point]).length + 1 < shortest).flat()
        .find(point => mine[point] === null);
    });
  },
};
const strategyFor = proof => strategies[proof.kind](proof);

// What the controls use of Match. The person moves second.
class ProofMatch {
  constructor(game) {
    this.game = game;
    this.computer = "first";
    this.lineIn = game.lineIn ??= ruleFor(game.rule);
    this.strategy = strategyFor(game.proof);
    this.owners = Array(game.rule.points).fill(null);
    this.owned = { first: [], second: [] };
    this.moves = [];
    this.line = null;
    this.inTurn = false;
    this.claim(this.strategy(null), "first");
  }

  get over() { return this.line !== null || this.moves.length === this.owners.length; }
  get winner() { return this.line && otherSide(this.owners[this.line[0]]); }

  withPoint(point, side) {
    const place = this.owned[side].findLastIndex(other => other < point) + 1;
    return [...this.owned[side].slice(0, place), point, ...this.owned[side].slice(place)];
  }

  lineWith(point, side) { return this.lineIn(this.withPoint(point, side), point); }

  claim(point, side) {
    this.line = this.lineWith(point, side);
    this.owned[side] = this.withPoint(point, side);
    this.owners[point] = side;
    this.moves.push(point);
  }

  play(point) {
    this.claim(point, "second");
    if (!this.over) this.claim(this.strategy(point), "first");
  }
}
