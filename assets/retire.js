// What `line-game play` serves as its worker. If a built site was once served on the same
// port, this takes the place of that site's worker, so that its cached code is not shown.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll()) page.navigate(page.url.split("#")[0]);
}
