// What a worker runs: Paso's program with no window, and Python beside it.
"use strict";

let panic = "";

Object.assign(globalThis, {
  report: (json) => postMessage(json),
  python: { prepare: () => python_bindgen.prepare(), run: (call) => python_bindgen.run(call) },
  host: { answer: (asking) => wasm_bindgen.answer_python(asking), panicked: (words) => (panic = words) },
});

// A program that has no memory left aborts, and one that has no stack left runs off its memory's end.
function endingOf(error) {
  const words = String(error);
  if (/stack|recursion|out of bounds/i.test(words)) return "Stack";
  if (panic && !/capacity overflow|alloc/.test(panic)) return { Broken: panic.slice(0, 200) };
  return /unreachable|memory/i.test(words) ? "Memory" : { Broken: words };
}

async function take({ program, python, errand }) {
  if (program) {
    await wasm_bindgen({ module_or_path: program });
    wasm_bindgen.limit_memory();
  }
  if (python) await python_bindgen({ module_or_path: python });
  if (errand) wasm_bindgen.run_errand(errand);
}

let working = Promise.resolve();
onmessage = ({ data }) => {
  working = working.then(() => take(data)).catch((error) => postMessage(JSON.stringify({ Ended: endingOf(error) })));
};
