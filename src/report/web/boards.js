// The two ways to draw a board. Each returns, for every point, its name and the element to click.

function addElement(parent, name, attributes = {}, text = "") {
  const inSvg = name === "svg" || parent instanceof SVGElement;
  const element = inSvg ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// The points are the edges of a regular polygon's complete graph, in lexicographic order.
function drawEdges(board, vertices) {
  const svg = addElement(board, "svg", { viewBox: "-220 -220 440 440", role: "group", "aria-label": "The board" });
  const corner = vertex => {
    const angle = 2 * Math.PI * vertex / vertices;
    return [195 * Math.sin(angle), -195 * Math.cos(angle)];
  };
  const cells = [];
  for (let from = 0; from < vertices; ++from) {
    for (let to = from + 1; to < vertices; ++to) {
      const [[x1, y1], [x2, y2]] = [corner(from), corner(to)];
      const element = addElement(svg, "g", { role: "button", tabindex: 0 });
      for (const part of ["reach", "halo", "edge"]) addElement(element, "line", { x1, y1, x2, y2, class: part });
      element.addEventListener("keydown", event => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        element.dispatchEvent(new Event("click"));
      });
      cells.push({ name: `${from + 1}-${to + 1}`, element });
    }
  }
  for (let vertex = 0; vertex < vertices; ++vertex) {
    const [x, y] = corner(vertex);
    addElement(svg, "circle", { cx: x, cy: y, r: 17, class: "vertex" });
    addElement(svg, "text", { x, y: y + 6 }, vertex + 1);
  }
  return cells;
}

// Each item has a point's name, and perhaps its place. Otherwise the rows are as near to a square as they can be.
function drawPoints(board, items) {
  const placed = "row" in items[0].dataset;
  const least = Math.ceil(Math.sqrt(items.length));
  const columns = placed ? 1 + Math.max(...items.map(item => Number(item.dataset.column)))
                         : [least, least + 1, least + 2].find(count => count <= 8 && items.length % count === 0) ?? least;
  const grid = addElement(board, "div", { class: placed ? "points placed" : "points" });
  grid.style.setProperty("--columns", columns);
  return items.map(({ textContent: name, dataset: { row, column } }) => {
    const element = addElement(grid, "button", {}, name);
    if (placed) element.style.gridArea = `${Number(row) + 1} / ${Number(column) + 1}`;
    return { name, element };
  });
}

// Returns the elements that stand for each point.
function drawLines(parent, lines, cells) {
  const shown = lines.slice(0, 300);
  const marks = cells.map(() => []);
  for (const line of shown) {
    const row = addElement(parent, "span", { class: "line" });
    for (const point of line) marks[point].push(addElement(row, "span", {}, cells[point].name));
  }
  if (lines.length === 0) addElement(parent, "p", {}, "There are none.");
  if (lines.length > shown.length) addElement(parent, "p", {}, `The first ${shown.length} of ${lines.length}.`);
  return marks;
}
