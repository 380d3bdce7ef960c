// Runs students' programs on Pyodide, in a worker, inside a frame that has no origin and may make
// no request. The page fetches Pyodide's files and posts them in.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

// The frame's script. It starts a new worker for each port that the page sends, and keeps two: the
// one in use, and a spare, so that a Check straight after a Run need not wait for a clean one.
function inFrame(workerSource) {
  let files, snapshot;
  const workers = [];
  self.onmessage = (event) => {
    if (event.source !== parent) return;
    files ??= event.data;
    // While this is held, the browser keeps the code that one worker has optimised for the next.
    self.compiled ??= WebAssembly.compile(files["pyodide.asm.wasm"]).catch(() => {});
    if (workers.length === 2) workers.shift().terminate();
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(workerSource)}`, {
      type: "module",
    });
    workers.push(worker);
    // The first snapshot is taken before any student's code has run.
    worker.onmessage = ({ data }) => (snapshot ??= data);
    const { maxTouchPoints } = navigator;
    worker.postMessage({ files, snapshot, maxTouchPoints }, event.ports);
  };
}

async function inWorker() {
  const {
    data,
    ports: [port],
  } = await new Promise((done) => (self.onmessage = done));
  try {
    const { files, snapshot, maxTouchPoints } = data;
    // A worker has no such field, and Pyodide needs it to avoid a crash on iPads.
    navigator.maxTouchPoints ??= maxTouchPoints;
    const text = (name) => new TextDecoder().decode(files[name]);
    const load = (name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
    const headers = { "Content-Type": "application/wasm" };
    self.fetch = async (url) => {
      const bytes = files[String(url).split("/").pop()];
      if (!bytes) throw new TypeError("There is no network here");
      return new Response(bytes, { headers });
    };
    // Past the limit, Python runs out of memory, long before the browser would kill the page.
    // Files are kept outside Python's own memory, so they are counted apart.
    const limit = 2 ** 29;
    let python;
    let written = new Set();
    let [heapBytes, fileBytes] = [0, 0];
    function hasRoom(more) {
      if (heapBytes + fileBytes + more <= limit) return true;
      const isOpen = (file) => python.FS.streams.some((stream) => stream?.node === file);
      const kept = [...written].filter(
        (file) => file.parent.contents[file.name] === file || isOpen(file),
      );
      written = new Set(kept);
      fileBytes = kept.reduce((sum, file) => sum + file.usedBytes, 0);
      return heapBytes + fileBytes + more <= limit;
    }
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      heapBytes = this.buffer.byteLength;
      if (!hasRoom(pages * 65536)) throw new RangeError("Out of memory");
      heapBytes += pages * 65536;
      return grow.call(this, pages);
    };
    const [{ loadPyodide }, core] = await Promise.all([load("pyodide.js"), load("pyodide.asm.js")]);
    python = await loadPyodide({
      indexURL: "https://line.invalid/",
      createPyodideModule: core.default,
      lockFileContents: text("pyodide-lock.json"),
      stdout() {},
      stderr() {},
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
    if (!snapshot) {
      python.FS.mkdir("runner");
      for (const [name, source] of Object.entries(JSON.parse(text("runner.json")))) {
        python.FS.writeFile(`runner/${name}`, source);
      }
      python.runPython("import dataclasses, heapq, math, queue, runner.run");
      self.postMessage(python.makeMemorySnapshot());
    }
    const { FS } = python;
    function countGrowth(file, size) {
      const more = size - file.usedBytes;
      if (!(FS.isFile(file.mode) && more > 0)) return;
      if (!hasRoom(more)) throw new FS.ErrnoError(python.ERRNO_CODES.ENOMEM);
      written.add(file);
      fileBytes += more;
    }
    const { write, doTruncate } = FS;
    FS.write = (stream, buffer, offset, length, position, ...rest) => {
      countGrowth(stream.node, (position ?? stream.position) + length);
      return write(stream, buffer, offset, length, position, ...rest);
    };
    FS.doTruncate = (stream, file, size) => {
      countGrowth(file, size);
      return doTruncate(stream, file, size);
    };
    const handle = python.runPython("runner.run.handle");
    // Python looks here now and then for a signal. It gets Ctrl+C's once, when its time is up.
    let deadline = Infinity;
    python.setInterruptBuffer({
      get 0() {
        if (performance.now() < deadline) return 0;
        deadline = Infinity;
        return 2;
      },
      set 0(_) {},
    });
    port.onmessage = ({ data: [request, milliseconds] }) => {
      try {
        deadline = performance.now() + milliseconds;
        port.postMessage(handle(request));
      } catch {
        port.postMessage("");
      }
    };
    port.postMessage(true);
  } catch {
    port.postMessage(false);
  }
}

let frame, port, ready, spare, giveUp;

async function fetchAll(sources, progress) {
  const total = Object.values(sources).reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const count = () =>
    new TransformStream({
      transform(chunk, next) {
        progress((done += chunk.length) / total);
        next.enqueue(chunk);
      },
    });
  const fetchOne = async ([name, [address]]) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${response.status} for ${address}`);
    return [name, await new Response(response.body.pipeThrough(count())).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(Object.entries(sources).map(fetchOne)));
}

// Gives the new worker's port, and a promise of whether it has started.
function newWorker(files) {
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow.postMessage(files, "*", [port2]);
  const started = new Promise((done) => {
    port1.onmessage = ({ data }) => done(data === true);
    setTimeout(done, 90_000, false);
  });
  return [port1, started];
}

async function begin(sources, progress) {
  const files = await fetchAll(sources, progress);
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    sandbox: "allow-scripts",
  });
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <script>(${inFrame})(${JSON.stringify(`(${inWorker})()`)})</script>`;
  await new Promise((done) => {
    frame.onload = done;
    document.body.append(frame);
  });
  let started;
  [port, started] = newWorker(files);
  if (!(await started)) return false;
  spare = newWorker(null);
  return true;
}

// Gives whether Python is ready, and fails if its files did not come. Either way it may be tried again.
export async function start(sources, progress) {
  let isReady = false;
  try {
    return (isReady = await (ready ??= begin(sources, progress)));
  } finally {
    if (!isReady) ready = undefined;
  }
}

export function restart() {
  giveUp?.({ isLate: true });
  port.close();
  [port, ready] = spare;
  spare = newWorker(null);
}

// Gives the lines of the reply, or that none came even after the program had been interrupted.
export function ask(request, milliseconds, grace) {
  return new Promise((done) => {
    const timer = setTimeout(done, milliseconds + grace, { isLate: true });
    giveUp = (outcome) => {
      clearTimeout(timer);
      done(outcome);
    };
    port.onmessage = ({ data }) => giveUp({ isLate: false, lines: String(data).split("\n") });
    port.postMessage([request, milliseconds]);
  });
}
