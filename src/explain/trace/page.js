/* page.js: draws one step of the recorded run at a time.
 *
 * `trace` is written by trace.c and each step by snapshot.c. A reference is [label, address].
 * Invariant: the program's text reaches the page only through textContent, never as markup. */
"use strict";

const byId = id => document.getElementById(id);
const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
const last = trace.steps.length - 1;
const SMALLEST_SCALE = 0.55;
let position = 0;

function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  element.textContent = text;
  return element;
}

function addShape(parent, tag, attributes) {
  const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes))
    shape.setAttribute(name, value);
  return shape;
}

function emptied(id) {
  byId(id).replaceChildren();
  return byId(id);
}

/* One row for each reference. Returns the rows, as the starts of arrows. */
function addSlots(box, holder, kind) {
  const slots = holder.references.map(([label, address]) =>
    ({element: add(box, "div", "slot", label), address, kind}));
  if (holder.more)
    add(box, "div", "slot", `${holder.more} more`);
  return slots;
}

function addHolder(column, holder, kind) {
  const box = add(column, "div", kind);
  add(box, "h3", "", holder.title);
  return addSlots(box, holder, kind);
}

function addObject(column, address, object, earlier) {
  const same = earlier && earlier.type === object.type && earlier.text === object.text;
  const box = add(column, "div", "object");
  box.classList.toggle("shared", object.shared);
  box.classList.toggle("new", !same);
  box.dataset.address = address;
  box.title = `id ${BigInt(address)} (${address})`;
  add(box, "div", "value", object.text || object.type);
  add(box, "small", "", [object.home || (object.text && object.type), "…" + address.slice(-4)]
    .filter(Boolean).join(" · "));
  /* These references have no arrow, but they are in the count. */
  if (object.count !== undefined && (object.literals || object.home === "small int"))
    add(box, "small", "unseen", object.literals ? `+${object.literals} syntax tree` : "+1 its table");
  add(box, "span", same && earlier.count !== object.count ? "count changed" : "count",
      object.count ?? "∞");
  return box;
}

function addArrow(svg, slot, box) {
  const origin = svg.getBoundingClientRect(), size = rem();
  const from = slot.element.getBoundingClientRect(), to = box.getBoundingClientRect();
  /* Pools lie on the right, so their arrows leave to the left. An arrow that does not go
   * rightwards comes into its object from the right. */
  const way = slot.kind === "pool" ? -1 : 1, side = way > 0 && to.left > from.right ? -1 : 1;
  const x1 = (way > 0 ? from.right : from.left) - origin.left;
  const y1 = (from.top + from.bottom) / 2 - origin.top;
  const tip = (side < 0 ? to.left : to.right) - origin.left, x2 = tip + side * size * 0.55;
  const y2 = to.top + size * (side < 0 ? 1.1 : way < 0 ? 1.1 : 2) - origin.top;
  const bend = size * 1.9, wing = size * 0.3;
  const arrow = addShape(svg, "g", {class: `from-${slot.kind}`});
  /* A pool makes no difference to an object that exists once anyway. */
  arrow.classList.toggle("faint", slot.kind === "pool" && box.classList.contains("shared"));
  addShape(arrow, "circle", {cx: x1 + way * size * 0.25, cy: y1, r: size * 0.22});
  addShape(arrow, "path", {d: `M${x1},${y1} C${x1 + way * bend},${y1} ${x2 + side * bend},${y2} ${x2},${y2}`});
  addShape(arrow, "polygon", {points: `${tip},${y2} ${x2},${y2 - wing} ${x2},${y2 + wing}`});
  for (const end of [slot.element, box])
    for (const event of ["mouseenter", "mouseleave"])
      end.addEventListener(event, () => arrow.classList.toggle("lit", event === "mouseenter"));
}

/* Lowers a box until it is level with another element, if that is further down. */
function levelWith(box, element) {
  const drop = element.getBoundingClientRect().top - box.getBoundingClientRect().top;
  box.style.marginTop = `${Math.max(0, drop - rem() * 0.4)}px`;
}

/* A pool goes beside the first object that it holds. */
function addPools(graph, pools, boxes) {
  const column = add(graph, "div", "column");
  const firstBox = pool => pool.references.map(([, address]) => boxes.get(address)).find(Boolean);
  const height = pool => firstBox(pool)?.getBoundingClientRect().top ?? Number.MAX_VALUE;
  return pools.filter(pool => pool.references.length).sort((a, b) => height(a) - height(b))
    .flatMap(pool => {
      const slots = addHolder(column, pool, "pool");
      if (firstBox(pool))
        levelWith(column.lastChild, firstBox(pool));
      return slots;
    });
}

/* A projected page cannot be scrolled from the back of the room. */
function shrinkToFit(graph) {
  const room = graph.parentElement, {width, height} = graph.getBoundingClientRect();
  const fit = Math.min(room.offsetWidth / (width + 2), room.offsetHeight / (height + 2));
  const scale = Math.min(1, Math.max(SMALLEST_SCALE, fit));
  graph.style.transform = `scale(${scale})`;
  room.style.overflow = fit < SMALLEST_SCALE ? "auto" : "hidden";
}

/* Names fill the first column and pools the last. Each column between has the objects that the one
 * before it refers to, as nearly level with their first reference as there is room for. */
function drawGraph(step, previous) {
  const graph = emptied("graph"), boxes = new Map(), names = add(graph, "div", "column");
  graph.style.transform = "";
  let frontier = step.frames.flatMap(frame => addHolder(names, frame, "frame"));
  const slots = [];
  while (frontier.length) {
    slots.push(...frontier);
    const column = add(graph, "div", "column");
    frontier = frontier.flatMap(({element, address}) => {
      const object = step.objects[address];
      if (!object || boxes.has(address))
        return [];
      const box = addObject(column, address, object, previous.objects[address]);
      levelWith(box, element);
      boxes.set(address, box);
      return addSlots(box, object, "object");
    });
  }
  slots.push(...addPools(graph, step.pools, boxes));
  const svg = addShape(graph, "svg", {width: 1, height: 1});
  for (const slot of slots.filter(slot => boxes.has(slot.address)))
    addArrow(svg, slot, boxes.get(slot.address));
  shrinkToFit(graph);
}

function drawTables({blocks, interned, objects}) {
  byId("block-totals").textContent =
    `${blocks.count} block${blocks.count === 1 ? "" : "s"} of ${blocks.size} slots`;
  const rows = emptied("blocks"), chips = emptied("interned");
  for (const cells of blocks.rows) {
    const row = add(rows, "div", "row");
    add(row, "small", "", "…" + cells[0][1].slice(-4));
    for (const [value, address] of cells) {
      if (address === blocks.head)
        add(row, "div", "cell head", "next");
      else
        add(row, "div", `cell ${value && "used"} ${address in objects ? "drawn" : ""}`, value);
    }
  }
  byId("intern-total").textContent = `${interned.shown.length} of ${interned.total} strings`;
  for (const text of interned.shown)
    add(chips, "span", "chip", text);
}

function drawText(step, previous) {
  [...byId("source").children].forEach((line, index) => {
    line.classList.toggle("current", index + 1 === step.line);
    line.classList.toggle("ran", index + 1 === previous.line && position > 0);
  });
  byId("about").textContent = step.line ? `about to run line ${step.line}` :
    trace.capped ? "ran on, unrecorded, to its end" : "finished";

  const explanations = emptied("explanations");
  const fresh = trace.explanations.slice(previous.explained, step.explained);
  for (const text of fresh) {
    const [heading, ...reasons] = text.trim().split("\n");
    add(explanations, "b", "", heading);
    for (const reason of reasons)
      add(explanations, "p", "", reason);
  }
  byId("why").hidden = !fresh.length;

  const output = trace.output.slice(0, step.line ? step.written : undefined).join("");
  byId("output").textContent = output.replace(/\x1b\[[\d;]*m/g, ""); /* a terminal's colours */
  byId("output").scrollTop = byId("output").scrollHeight;
  document.querySelector("#source .current")?.scrollIntoView({block: "nearest"});
}

/* Each named group of TOKEN is a class in page.css. It looks at one line at a time. */
const KEYWORDS = "and as assert async await break class continue def del elif else except finally " +
  "for from global if import in is lambda nonlocal not or pass raise return try while with yield";
const TOKEN = new RegExp([
  /(?<comment>#.*)|(?<text>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<number>\d[\w.]*)/.source,
  `(?<keyword>(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`, /\w+|[^]/.source].join("|"), "gu");

function addSourceLine(line) {
  const item = add(byId("source"), "li");
  for (const match of line.matchAll(TOKEN)) {
    const sort = Object.keys(match.groups).find(name => match.groups[name]);
    if (sort)
      add(item, "span", sort, match[0]);
    else
      item.append(match[0]);
  }
}

function show(wanted) {
  position = Math.min(Math.max(wanted, 0), last);
  const step = trace.steps[position], previous = trace.steps[Math.max(position - 1, 0)];
  byId("slider").value = position;
  byId("position").textContent = `Step ${position + 1} of ${last + 1}`;
  byId("back").disabled = position === 0;
  byId("next").disabled = position === last;
  drawText(step, previous);
  drawTables(step);
  drawGraph(step, previous);
}

function nextExplanation() {
  const found = trace.steps.findIndex(step => step.explained > trace.steps[position].explained);
  return found < 0 ? position : found;
}

/* Page Up and Page Down are what a presenter's clicker sends. */
function onKey(event) {
  const forward = position + 1, back = position - 1;
  const wanted = {ArrowRight: forward, " ": forward, PageDown: forward, ArrowLeft: back,
                  PageUp: back, Home: 0, End: last, e: nextExplanation(), E: nextExplanation()}[event.key];
  const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
  if (wanted === undefined || pressesButton || event.ctrlKey || event.altKey || event.metaKey)
    return;
  event.preventDefault();
  show(wanted);
}

document.title = `${trace.file} in ispy`;
byId("title").textContent = trace.file;
byId("model").textContent = `model ${trace.model}`;
byId("capped").hidden = !trace.capped;
byId("capped").textContent = `Only the first ${last} steps were recorded. The last shows how the run ended.`;
for (const line of trace.source.replace(/\n$/, "").split("\n"))
  addSourceLine(line);
byId("slider").max = last;
byId("slider").oninput = event => show(Number(event.target.value));
byId("back").onclick = () => show(position - 1);
byId("next").onclick = () => show(position + 1);
document.onkeydown = onKey;
window.onresize = () => show(position);
show(Number(location.hash.slice(1)) - 1 || 0);
