// Stopwatches for the page benchmarks. All give milliseconds.
window.probe = {
  cell: ([x, y]) => document.querySelector(`#board [data-x="${x}"][data-y="${y}"]`),
  rest: (ms) => new Promise((done) => setTimeout(done, ms)),

  // The handler, then style and layout.
  layout(act) {
    const began = performance.now();
    act();
    document.body.offsetHeight;
    return performance.now() - began;
  },

  // From the start of a frame to the end of its painting.
  frame: (act) =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const began = performance.now();
        act();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - began);
        port2.postMessage(0);
      }),
    ),

  // How long until `selector` matches, and the longest freeze up to `linger` after that.
  async until(act, selector, linger = 0) {
    let freeze = 0;
    let last = performance.now();
    const began = last;
    const beat = async () => {
      await this.rest(0);
      freeze = Math.max(freeze, performance.now() - last);
      last = performance.now();
    };
    act();
    while (!document.querySelector(selector)) {
      if (last - began > 600_000) throw new Error(`No ${selector} came`);
      await beat();
    }
    const took = this.layout(() => {}) + performance.now() - began;
    while (performance.now() < began + took + linger) await beat();
    return [took, freeze];
  },

  // Waits for a real tap or key. Gives the times to the next painted frame, and to the one that has
  // `selector`, and the longest freeze from the tap until a moment after that.
  async answer(selector) {
    const event = await new Promise((done) => {
      for (const type of ["pointerup", "keydown"]) addEventListener(type, done, true);
    });
    if (event.type === "pointerup") {
      await new Promise((done) => addEventListener("click", done, true));
    }
    const painted = () => this.frame(() => {}).then(() => performance.now() - event.timeStamp);
    const first = await painted();
    let [whole, freeze] = [first, 0];
    if (selector && !document.querySelector(selector)) {
      [, freeze] = await this.until(() => {}, selector);
      whole = await painted();
    }
    const [, later] = await this.until(() => {}, "html", 400);
    return [first, whole, Math.max(freeze, later)];
  },

  // Plays the moves, and gives the times to pick each ball, to move it, and to paint that.
  async play(moves) {
    const times = [];
    for (const [start, goal] of moves) {
      const [ball, target] = [this.cell(start), this.cell(goal)];
      await this.rest(60);
      const pick = this.layout(() => ball.click());
      await this.rest(60);
      let move;
      const frame = await this.frame(() => (move = this.layout(() => target.click())));
      times.push([pick, move, frame]);
    }
    return times;
  },

  // Makes `open` hand this text to the page, as a file that the visitor chose.
  choose(text) {
    const file = new File([text], "export.txt");
    this.open = () => {
      const [field, chosen] = [document.querySelector("#open-file"), new DataTransfer()];
      chosen.items.add(file);
      field.files = chosen.files;
      field.dispatchEvent(new Event("change"));
    };
  },

  async each(acts) {
    const times = [];
    for (const act of acts) {
      await this.rest(40);
      times.push(await this.frame(act));
    }
    return times;
  },

  scrub(selector) {
    const range = document.querySelector(selector);
    const shares = [0.9, 0.2, 0.7, 0.4, 1, 0.1, 0.8, 0.5, 0.95, 0.3, 0.6];
    return this.each(
      shares.map((share) => () => {
        range.value = Math.round(range.max * share);
        range.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    );
  },
};
