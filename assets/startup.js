// Starts PyScript, and says what to do if that fails. From then on the page is Python's.
(() => {
  const root = document.documentElement;

  // An empty board is worth laying out and painting only if the real one is slow to come.
  const reveal = () => root.removeAttribute("data-starting");
  root.setAttribute("data-starting", "");
  setTimeout(reveal, 300);

  function explain(cause) {
    reveal();
    if (root.hasAttribute("data-ready")) return;
    for (const line of document.querySelectorAll("[data-cause]")) {
      line.hidden = line.dataset.cause !== cause;
    }
    document.getElementById("trouble").hidden = false;
  }

  // Each import probes for two files that are not there, and making an error is slow.
  function reuseErrors(micropython) {
    const [{ ErrnoError }, made] = [micropython.FS, {}];
    // biome-ignore lint/complexity/useArrowFunction: it is called with `new`.
    micropython.FS.ErrnoError = function (code) {
      return (made[code] ??= new ErrnoError(code));
    };
  }

  // Python sets these too, but too late for the first paint.
  root.toggleAttribute("data-embed", /[#&]embed=1(&|$)/.test(location.hash));
  root.toggleAttribute(
    "data-not-play",
    /(^|[#&])view=(?!play)/.test(window.lineRelease?.course || location.hash),
  );
  const settings = lineBridge.attempt(window, "localStorage.getItem", "line:settings").value;
  root.dataset.theme = /theme=(\w+)/.exec(settings)?.[1] ?? "system";
  root.dataset.skin = /&skin=(\w+)/.exec(settings)?.[1] ?? "modern";

  addEventListener("DOMContentLoaded", async () => {
    if (!window.lineRelease || (location.protocol === "file:" && !lineRelease.single)) {
      return explain("disk");
    }
    const slow = setTimeout(explain, 20000, "slow");
    const fail = () => {
      clearTimeout(slow);
      explain("failed");
    };
    addEventListener("error", fail);
    addEventListener("unhandledrejection", fail);
    const isMicroPython = lineRelease.runtime === "micropython";
    // PyScript opens a database that MicroPython never uses, and that many frames are refused.
    if (isMicroPython) indexedDB.open = () => ({});
    for (const type of ["mpy:done", "py:done"]) {
      addEventListener(type, () => root.hasAttribute("data-started") || fail());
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
      if (isMicroPython) reuseErrors(interpreter);
      lineBridge.python = interpreter;
      lineBridge.unpack(await fetching);
      if (skin) lineBridge.unpack(await skin);
    });
  });
})();
