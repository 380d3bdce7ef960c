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

  // MicroPython cannot take a long string whole. This gives part of `owner[name]`, after a "+"
  // if there is more and a "." if not, or else "" if it is no string.
  piece(owner, name, index, size) {
    const text = owner[name];
    if (typeof text !== "string") return "";
    const whole = (at) => (text.codePointAt(at - 1) > 0xffff ? at + 1 : at);
    const [start, end] = [whole(index * size), whole((index + 1) * size)];
    return (end < text.length ? "+" : ".") + text.slice(start, end).toWellFormed();
  },

  // These three spare Python several calls for each element.
  // Each change is an element's index, an attribute, and its value or null to remove it.
  setAttributes(elements, changes) {
    for (const [index, name, value] of JSON.parse(changes)) {
      if (value === null) elements[index].removeAttribute(name);
      else elements[index].setAttribute(name, value);
    }
  },
  // Values are joined by tabs.
  valuesOf: (within, selector, name) =>
    [...within.querySelectorAll(selector)].map((each) => each.getAttribute(name)).join("\t"),
  setEach(within, selector, property, values) {
    const list = values.split("\t");
    for (const each of within.querySelectorAll(selector)) each[property] = list.shift();
  },

  framed: window.parent !== window,
  lastInput: 0,
  sinceInput: () => performance.now() - lineBridge.lastInput,
  savesData: () => navigator.connection?.saveData === true,
  // One that has come is given at once, so that it can be used before the next frame.
  modules: {},
  importModule: async (address) => (lineBridge.modules[address] ??= await import(address)),
  tellWorker: async (message) => (await navigator.serviceWorker.ready).active.postMessage(message),
  // Whether a reload would bring another release. The worker must first have fetched that one.
  async hasOtherRelease(id) {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update();
    const coming = registration?.installing ?? registration?.waiting;
    while (coming && !["activated", "redundant"].includes(coming.state)) {
      await new Promise((done) => coming.addEventListener("statechange", done, { once: true }));
    }
    const page = await fetch("index.html", { cache: "no-cache" });
    return page.ok && !(await page.text()).includes(id);
  },
  // As a timer of no length, but a browser delays those by 4 ms, and by a second in a hidden tab.
  soon(call, argument) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      call(argument);
    };
    port2.postMessage(0);
  },
  newAudio: () => new AudioContext(),
  // Notes that come `gap` seconds apart, and fade away.
  playNotes(audio, type, volume, gap, ...frequencies) {
    frequencies.forEach((frequency, index) => {
      const [tone, envelope] = [
        new OscillatorNode(audio, { type, frequency }),
        new GainNode(audio),
      ];
      const start = audio.currentTime + index * gap;
      const end = start + 2.5 * gap;
      envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    });
  },

  // Fails if the host cannot be reached. Any answer from it will do.
  reachHost: () =>
    fetch(location.pathname, {
      method: "HEAD",
      cache: "no-store",
      signal: AbortSignal.timeout(10000),
    }),

  // A file's size may not fit in the 32 bits that MicroPython takes from JavaScript.
  isLarger: (file, size) => file.size > size,

  // As `file.text()`, but a byte order mark stays.
  exactText: async (file) =>
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer()),

  // The files of a drop, with those inside any folders.
  async droppedFiles({ items }) {
    const ask = (owner, method) => new Promise((done, failed) => owner[method](done, failed));
    const entries = [...items]
      .map((item) => item.webkitGetAsEntry() ?? item.getAsFile())
      .filter(Boolean);
    const files = [];
    for (const entry of entries) {
      if (entry.isDirectory) {
        const reader = entry.createReader();
        for (let some; (some = await ask(reader, "readEntries")).length; ) entries.push(...some);
      } else if (entry.isFile) {
        const path = { value: entry.fullPath.slice(1) };
        files.push(Object.defineProperty(await ask(entry, "file"), "webkitRelativePath", path));
      } else {
        files.push(entry);
      }
    }
    return files;
  },

  storedPiece: (key, size) =>
    lineBridge.piece(lineBridge.attempt(window, "localStorage.getItem", key), "value", 0, size),
  isStored: (key, text) => lineBridge.attempt(window, "localStorage.getItem", key).value === text,
  storedKeys: (prefix) =>
    JSON.stringify(
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .sort(),
    ),
  storedStamps: (prefix) =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => `${key} ${localStorage.getItem(key).slice(-8)}`)
      .join("\n"),
  plainJson: (outcome) => JSON.stringify(JSON.parse(outcome.value)),
  // Throws if there is no room. Browsers have no other way to tell.
  tryRoom(size) {
    localStorage.setItem("line-room", "x".repeat(size));
    localStorage.removeItem("line-room");
  },

  // A part is a gzipped list of files: styles and scripts go into the page, and the rest to Python.
  async fetchPart(address) {
    const response = await fetch(lineRelease.base + address);
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
    let end = bytes.indexOf(10) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return Object.entries(sizes).map(([file, size]) => [file, bytes.subarray(end, (end += size))]);
  },

  // The names of what has been asked for, and the parts and the files that have come.
  downloads: new Set(),
  languages: new Set(),
  arrived: new Set(),
  installed: new Set(),
  // The styles and scripts of each part that was fetched ahead, by its address.
  heldBack: new Map(),

  // The files of a download that are not here yet, with its words in each language in use.
  async fetchDownload(name) {
    const wanted = ([language, at]) =>
      (!language || this.languages.has(language)) && !this.arrived.has(at);
    const addresses = lineRelease.parts[name].filter(wanted).map(([, at]) => at);
    const part = async (at) => [at, this.heldBack.get(at) ?? (await this.fetchPart(at))];
    return Promise.all(addresses.map(part));
  },

  // Gives Python its files of a download, and lists them. Styles wait until it is installed, since
  // each one makes every move a little slower.
  async fetchAhead(name) {
    const isForPage = ([file]) => /\.(css|js)$/.test(file);
    const forPython = [];
    for (const [address, files] of await this.fetchDownload(name)) {
      const copies = files.filter(isForPage).map(([file, bytes]) => [file, bytes.slice()]);
      this.heldBack.set(address, copies);
      forPython.push(...files.filter((file) => !isForPage(file)));
    }
    this.write(forPython);
    return forPython.map(([file]) => file).join(" ");
  },

  async install(name) {
    const languages = this.languages.size;
    this.unpack(await this.fetchDownload(name));
    this.downloads.add(name);
    if (languages !== this.languages.size) await this.install(name);
  },

  async addLanguage(language) {
    this.languages.add(language);
    await Promise.all([...this.downloads].map((name) => this.install(name)));
  },

  unpack(parts) {
    for (const [address] of parts) this.arrived.add(address);
    this.write(parts.flatMap(([, files]) => files));
  },

  write(files) {
    const { FS } = this.python;
    const folders = new Set();
    for (const [file, bytes] of files) {
      if (this.installed.has(file)) continue;
      this.installed.add(file);
      if (file.endsWith(".css")) {
        // In the order of their names, so that it never matters which view was opened first.
        const style = Object.assign(document.createElement("style"), {
          textContent: new TextDecoder().decode(bytes),
        });
        style.dataset.file = file;
        const others = [...document.querySelectorAll("style[data-file]")];
        document.head.insertBefore(
          style,
          others.find((other) => other.dataset.file > file) ?? null,
        );
      } else if (file.endsWith(".js")) {
        document.head.append(
          Object.assign(document.createElement("script"), {
            text: new TextDecoder().decode(bytes),
          }),
        );
      } else {
        const folder = file.slice(0, file.lastIndexOf("/"));
        if (!folders.has(folder)) FS.mkdirTree(`${FS.cwd()}/${folder}`);
        folders.add(folder);
        FS.writeFile(file, bytes);
      }
    }
  },
};
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, (event) => (lineBridge.lastInput = event.timeStamp), true);
}
