// Makes `count` seeded random inputs, and returns what was wrong after any of them.
async ({ seed, count }) => {
  const below = (n) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % n;
  const pick = (items) => items[below(items.length)];
  const scope = () => document.querySelector("dialog[open]") ?? document.body;
  const usable = (selector) =>
    [...scope().querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const KEYS =
    "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Escape Home End PageUp u r h n e m ? s g p c , . t Delete";
  const TEXTS = [
    "",
    "-1",
    "0",
    "1.5",
    "3",
    "7",
    "9",
    "12",
    "40",
    "1e9",
    "<b>",
    "1.#\n...",
    "A B 2\nB C -1",
    "a -> b",
  ];
  const CODE = [
    "\n",
    "    ",
    "x = 1",
    "(",
    "'",
    "print(start)",
    "# é😀",
    "return [start]",
    "</script>",
  ];
  window.print = () => {};

  function point(target, type, over = target) {
    const { x, y, width, height } = over.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    target.dispatchEvent(new PointerEvent(type, at));
  }

  function act() {
    const roll = below(100);
    const board = pick(usable("[role=grid]"));
    const cells = board?.querySelectorAll("[data-x]") ?? [];
    const editor = usable(".cm-content")[0];
    if (roll < 15 && editor) {
      editor.focus();
      document.execCommand("insertText", false, pick(CODE));
    } else if (roll < 55 && usable("[data-vertex]").length) {
      const target = pick(usable("[data-vertex], .network"));
      point(target, "pointerdown");
      const end = roll > 45 ? pick(usable("[data-vertex], .network, h2")) : target;
      for (const type of ["pointermove", "pointerup", "click"]) point(target, type, end);
      target.focus();
    } else if (roll < 55 && cells.length) {
      const balls = board.querySelectorAll("[data-ball]");
      const cell = pick(roll < 20 && balls.length ? balls : cells);
      point(cell, "pointerover");
      point(cell, "pointerdown");
      if (roll > 50) point(cell, "pointermove", pick(cells));
      point(cell, "pointerup");
      cell.focus();
      cell.click();
    } else if (roll < 72) {
      const key = pick(KEYS.split(" "));
      const pressed = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(pressed);
    } else if (roll < 92) {
      pick(usable("button, a[data-action], summary, [type=checkbox]"))?.click();
    } else {
      const field = pick(usable("select, [type=range], [type=number], [type=text], textarea"));
      if (!field) return;
      if (field.options) field.selectedIndex = below(field.options.length);
      else field.value = field.type === "range" ? below(+field.max + 1) : pick(TEXTS);
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  const onPage = () =>
    [...document.querySelectorAll("#board [role=row]")]
      .map((row) =>
        [...row.children].map((c) => c.dataset.ball ?? ("wall" in c.dataset ? "#" : ".")).join(""),
      )
      .join("\n");

  const pause = () => new Promise((done) => setTimeout(done));
  for (let made = 0; made < count; made++) {
    act();
    if (below(4) === 0) await pause();
    // A large board is drawn in slices, so it may take a moment to agree.
    const deadline = performance.now() + 20000;
    while (![onPage(), ""].includes(lineBridge.python.globals.get("engine_board")())) {
      if (performance.now() > deadline)
        return `input ${made}, at ${location.hash}: the page shows\n${onPage()}`;
      await pause();
    }
  }
  return "";
};
