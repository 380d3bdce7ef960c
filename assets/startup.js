// Starts PyScript, and says what to do if that fails. From then on the page is Python's.
(() => {
  const root = document.documentElement;

  function explain(cause) {
    if (root.hasAttribute("data-ready")) return;
    for (const line of document.querySelectorAll("[data-cause]")) {
      line.hidden = line.dataset.cause !== cause;
    }
    document.getElementById("trouble").hidden = false;
  }

  // Python sets these too, but too late for the first paint.
  root.toggleAttribute("data-embed", /[#&]embed=1(&|$)/.test(location.hash));
  const settings = lineBridge.attempt(window, "localStorage.getItem", "line:settings").value;
  root.dataset.theme = /theme=(\w+)/.exec(settings)?.[1] ?? "system";
  root.dataset.skin = /&skin=(\w+)/.exec(settings)?.[1] ?? "modern";

  addEventListener("DOMContentLoaded", async () => {
    if (!window.lineRelease || (location.protocol === "file:" && !lineRelease.single)) {
      return explain("disk");
    }
    const slow = setTimeout(explain, 20000, "slow");
    const fail = () => (clearTimeout(slow), explain("failed"));
    addEventListener("error", fail);
    addEventListener("unhandledrejection", fail);
    // PyScript opens a database that MicroPython never uses, and that many frames are refused.
    if (lineRelease.runtime === "micropython") indexedDB.open = () => ({});
    // Each import probes for files that are not there, and each miss would record a stack.
    const { stackTraceLimit } = Error;
    if (lineRelease.runtime === "micropython") Error.stackTraceLimit = 0;
    for (const type of ["mpy:done", "py:done"]) {
      addEventListener(type, () => {
        Error.stackTraceLimit = stackTraceLimit;
        if (!root.hasAttribute("data-started")) fail();
      });
    }
    // Only a guess, to fetch the words in good time. Python decides, and fetches others if need be.
    const wishes = [location.hash, settings].map((text) => /(?:^|[#&])lang=(\w+)/.exec(text)?.[1]);
    wishes.push(...navigator.languages.map((tag) => tag.slice(0, 2)), "en");
    lineBridge.firstLanguage = wishes.find((code) => lineRelease.languages.includes(code));
    lineBridge.languages.add(lineBridge.firstLanguage);
    lineBridge.downloads.add("start");
    const fetching = lineBridge.fetchDownload("start");
    // Without its styles the game is still playable, and Python asks for them again.
    const skin = root.dataset.skin === "1998" && lineBridge.fetchDownload("skin").catch(() => []);
    const { hooks } = await import(lineRelease.core);
    hooks.main.onReady.add(async ({ interpreter }) => {
      lineBridge.python = interpreter;
      lineBridge.unpack(await fetching);
      if (skin) lineBridge.unpack(await skin);
    });
  });
})();
