// PyScript loads this in place of Pyodide. It is Pyodide, with the book's own cut-down standard library, and it
// tells the page how the download is going.

export * from "./pyodide.mjs";

const plainFetch = globalThis.fetch;

globalThis.fetch = async (resource, options) => {
  const library = String(resource).endsWith("/python_stdlib.zip");
  try {
    const response = await plainFetch(library ? new URL("library.bin", resource) : resource, options);
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    count(response.clone()).catch(fail);
    return library ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response;
  } catch (failure) {
    fail(failure);
    throw failure;
  }
};

async function count(response) {
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    postMessage({ downloaded: chunk.value.length });
  }
}

// Pyodide only logs a download that fails, and then waits for ever.
export function fail(failure) {
  postMessage({ failed: String(failure) });
}
