// Compressed files, by way of fflate. Their contents stay here, since MicroPython cannot hold them.
window.lineArchive = {
  // The zip's files, each with `path` before its name, or false if the zip is past a limit.
  async unzip(zip, path, maxBytes, maxFiles) {
    if (zip.size > maxBytes) return false;
    const bytes = new Uint8Array(await zip.arrayBuffer());
    const entries = [];
    fflate.unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
    const size = entries.reduce((sum, entry) => sum + entry.originalSize, 0);
    if (entries.length > maxFiles || size > maxBytes) return false;
    // fflate gives one file for each name, so each repeat of a name takes another pass.
    const seen = new Map();
    const passes = entries.map(({ name }) => seen.set(name, (seen.get(name) ?? -1) + 1).get(name));
    const files = [...new Set(passes)].flatMap((pass) => {
      let index = 0;
      return Object.entries(fflate.unzipSync(bytes, { filter: () => passes[index++] === pass }));
    });
    return files.map(([name, content]) => new File([content], `${path}/${name}`));
  },

  // A text as a gzip file without its header of ten bytes, in URL-safe base 64.
  pack(text) {
    const bytes = fflate.gzipSync(fflate.strToU8(text), { level: 9 }).subarray(10);
    const letters = btoa(fflate.strFromU8(bytes, true));
    return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  },

  // A zip of two files: `text`, and the file at `address` with `ending` added.
  async zip(textName, text, fetchedName, address, ending) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    const fetched = await new Blob([await response.blob(), ending]).arrayBuffer();
    const files = { [textName]: fflate.strToU8(text), [fetchedName]: new Uint8Array(fetched) };
    return new Blob([fflate.zipSync(files)]);
  },
};
