// Starting Python and importing the referee is the same work every time. So the first start keeps a snapshot of
// Python's memory on this device, and later ones carry on from there. It is taken before the reader has done anything.

import { loadPyodide } from "./pyodide.mjs";

// The book goes first on the path, so that its compiled copy of PyScript is found before PyScript's own source.
const UNPACK = `
import pathlib, sys
from compression import zstd
pathlib.Path("book.zip").write_bytes(zstd.decompress(pathlib.Path("book.bin").read_bytes()))
sys.path.insert(0, "book.zip")
import boards.referee.desk
`;

/** Pyodide, with the code from the `book` folder ready in it. `shelf` names the cache for the snapshot. */
export async function loadWithBook(options, book, shelf) {
  const code = fetch(`${book}book.bin`).then((response) => response.arrayBuffer());
  const cache = await globalThis.caches?.open(shelf).catch(() => null);
  const key = `${book}snapshot?${new URLSearchParams({ python: options.indexURL, browser: navigator.userAgent })}`;
  const kept = await cache?.match(key).catch(() => null);
  const resumed = kept && (await resume(options, kept).catch(() => null));
  const pyodide = resumed ?? (await loadPyodide({ ...options, _makeSnapshot: Boolean(cache) }));
  pyodide.FS.writeFile("book.bin", new Uint8Array(await code));
  pyodide.runPython(UNPACK);
  if (cache && !resumed) keep(cache, key, pyodide).catch(() => {}); // with no room for it, every start is a first start
  return pyodide;
}

function resume(options, kept) {
  const snapshot = kept.arrayBuffer();
  // Python's memory had grown by the time of the snapshot, and Pyodide does not make room for that.
  const createPyodideModule = async (settings) => {
    const module = await (await import("./pyodide.asm.mjs")).default(settings);
    module.growMemory((await snapshot).byteLength);
    return module;
  };
  return loadPyodide({ ...options, createPyodideModule, _loadSnapshot: snapshot });
}

async function keep(cache, key, pyodide) {
  const snapshot = new Response(pyodide.makeMemorySnapshot());
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(key, snapshot);
}
