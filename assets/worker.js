// Keeps one whole release of the site for offline use. The build defines RELEASE and FILES,
// and CODE_FILES, which are large, and are kept only for a visitor who has run a program.
// Scripts and parts have their content's hash in their names, so a page of one release can
// never be given another's.
const scope = self.registration.scope;
const prefix = `line ${scope} `;
const current = prefix + RELEASE;
const codeWanted = `${scope}code-wanted`;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function keepCode() {
  const cache = await caches.open(current);
  for (const file of CODE_FILES) {
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  }
  await cache.put(codeWanted, new Response());
}

async function fill() {
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!page.ok || !html.includes(RELEASE)) throw new Error("the host is between two releases");
  const cache = await caches.open(current);
  await cache.addAll(FILES);
  if (await caches.match(codeWanted)) await keepCode();
  await cache.put(scope, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const key = address === `${scope}index.html` ? scope : address;
  // A page that was opened before an upgrade finds its files in an older cache.
  for (const cacheName of [current, ...(await ownCaches())]) {
    const response = await caches.match(key, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

// Older releases go once the only page open is of this one.
async function tidy(release) {
  // Another app on this origin may have cleared every cache.
  if (!(await caches.match(scope, { cacheName: current }))) return fill();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (release !== RELEASE || pages.filter((page) => page.url.startsWith(scope)).length > 1) return;
  const names = await ownCaches();
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(current))).map((n) => caches.delete(n)),
  );
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "code" ? keepCode() : tidy(event.data)),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
