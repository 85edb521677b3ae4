// Appended to a page that follows a proof. It plays safe moves, and in an even game never allows a direct win. The title
// counts the plays that it lost.
(() => {
  const game = JSON.parse(document.getElementById("certificate").textContent);
  const even = game.rule.family === "even" && evenBoard(game.rule.points);
  let seed = 1, lost = 0;
  for (let play = 0; play < 40; ++play) {
    const match = new ProofMatch(game);
    while (!match.over) {
      const free = upTo(game.rule.points).filter(point => !match.owners[point]);
      const halfTaken = even && match.owned.first.find(point => !match.owners[even.opposite(point)]);
      const careful = free.filter(point => !(even && even.winsWithPairs(halfTaken, point)) && !match.lineWith(point, "second"));
      const choices = careful.length > 0 ? careful : free;
      seed = seed * 48271 % 2147483647;
      match.play(choices[seed % choices.length]);
    }
    const legal = new Set(match.moves).size === match.moves.length && match.moves.every(point => point in match.owners);
    if (legal && match.winner === "first" && match.line.every(point => match.owners[point] === "second")) ++lost;
  }
  document.title = `lost ${lost}`;
})();
