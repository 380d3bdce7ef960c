// The one way for Python to make a browser call that can throw: MicroPython cannot catch a
// JavaScript exception, and never collects garbage again after one has passed through it.
window.lineBridge = {
  // Calls a method by its dotted path, such as "localStorage.getItem".
  attempt(owner, path, ...args) {
    try {
      const names = path.split(".");
      const method = names.pop();
      for (const name of names) owner = owner[name];
      return { ok: true, value: owner[method](...args) };
    } catch {
      return { ok: false, value: null };
    }
  },

  // The same for a method that returns a promise. `done` gets the ticket and the outcome.
  async attemptLater(done, ticket, ...call) {
    const { ok, value } = this.attempt(...call);
    const [settled] = await Promise.allSettled([value]);
    done(ticket, { ok: ok && settled.status === "fulfilled", value: settled.value ?? null });
  },

  framed: window.parent !== window,
  storedKeys: () => Object.keys(localStorage).join("\n"),
  newAudio: () => new AudioContext(),

  // A part is a JSON object of files: styles go into the page, and the rest to Python.
  async fetchPart(name) {
    const response = await fetch(lineRelease.parts[name]);
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    return response.json();
  },

  async install(...names) {
    for (const files of await Promise.all(names.map(this.fetchPart))) this.unpack(files);
  },

  unpack(files) {
    const { FS } = this.python;
    const [folders, encoder] = [new Set(), new TextEncoder()];
    for (const [file, text] of Object.entries(files)) {
      if (file.endsWith(".css")) {
        document.head.append(Object.assign(document.createElement("style"), { textContent: text }));
      } else {
        const path = `${FS.cwd()}/${file}`;
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!folders.has(folder)) FS.mkdirTree(folder);
        folders.add(folder);
        FS.writeFile(path, encoder.encode(text), { canOwn: true });
      }
    }
  },
};
