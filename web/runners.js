// Students' code runs in workers, which can be ended. `src/runner/worker.rs` is the program's side.
"use strict";

/** @type {Promise<WebAssembly.Module> | undefined} */
let pythonModule;

// It is the last thing in the file, and is unpacked only when some code is in Python.
function python() {
  const unpacked = async () => {
    if (document.readyState === "loading") await new Promise((then) => addEventListener("DOMContentLoaded", then));
    return WebAssembly.compile(await inflate([bytesOf(find("#python").textContent)]));
  };
  return (pythonModule ??= unpacked());
}

/** @type {string | undefined} */
let workerAddress;

class Runner {
  /** @type {string[]} */
  reports = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  watchdog;
  /** Errands go out in order, though one may have to wait for Python. */
  sending = Promise.resolve();

  constructor(mostSeconds) {
    const source = () => [...document.querySelectorAll("script.of-workers")].map((script) => `${script.textContent}\n`);
    try {
      workerAddress ??= URL.createObjectURL(new Blob(source(), { type: "text/javascript" }));
      this.worker = new Worker(workerAddress);
    } catch (error) {
      this.giveUp({ Broken: String(error) });
      return;
    }
    this.worker.onerror = (error) => {
      error.preventDefault();
      this.giveUp({ Broken: error.message ?? "" });
    };
    this.worker.onmessage = ({ data }) => {
      clearTimeout(this.watchdog);
      this.reports.push(data);
      if (data.startsWith('{"Began"')) this.watchdog = setTimeout(() => this.giveUp("Time"), 1000 * mostSeconds);
    };
    this.worker.postMessage({ program });
  }

  giveUp(ending) {
    this.end();
    this.reports.push(JSON.stringify({ Ended: ending }));
  }

  send(errand) {
    // Either of the two ways in which an errand can hold Python, or the errand that only starts it.
    const needsPython = /^prepare$|"python[":]/.test(errand);
    const post = async () => this.worker?.postMessage({ errand, python: needsPython ? await python() : undefined });
    this.sending = this.sending.then(post).catch((error) => this.giveUp({ Broken: String(error) }));
  }

  receive() {
    return this.reports.shift();
  }

  end() {
    clearTimeout(this.watchdog);
    this.worker?.terminate();
  }
}

Object.assign(globalThis, { Runner });
