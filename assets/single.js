// In the single file, the files that a site would serve are gzipped base64 text in the page.
// This answers for them, and refuses every other request but one for the page itself.
const fetchFromHost = window.fetch;
window.fetch = async (address, options) => {
  if (address === location.pathname) return fetchFromHost(location.href, options);
  const packed = document.getElementById(String(address.url ?? address));
  if (!packed) throw new TypeError(`${address} is not in this file`);
  const text = packed.textContent;
  const bytes =
    Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
  const body = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": packed.dataset.type } });
};
