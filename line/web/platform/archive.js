// Compressed files, by way of fflate. Their contents stay here, since MicroPython cannot hold them.
window.lineArchive = {
  // The zip's files, each with `path` before its name, or false if the zip is past a limit.
  async unzip(zip, path, maxBytes, maxFiles) {
    if (zip.size > maxBytes) return false;
    const bytes = new Uint8Array(await zip.arrayBuffer());
    const sizes = [];
    fflate.unzipSync(bytes, { filter: ({ originalSize }) => sizes.push(originalSize) < 0 });
    if (sizes.length > maxFiles || sizes.reduce((a, b) => a + b, 0) > maxBytes) return false;
    const files = Object.entries(fflate.unzipSync(bytes));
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
