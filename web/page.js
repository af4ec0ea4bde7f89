// What the program asks of the browser, and what the browser tells the program.
"use strict";

/** @type {Paso} */
let paso;

const page = {
  isByTouch: () => matchMedia("(pointer: coarse)").matches,

  prefersStill: () => matchMedia("(prefers-reduced-motion: reduce)").matches,

  address: () => location.href.split("#")[0],

  // A page cannot read its own file, so it is put together again.
  source() {
    const later = [...document.scripts].slice(1).map((script) => `\n${script.outerHTML}`);
    return `<!doctype html>\n${beginning.slice(0, beginning.lastIndexOf("</body>"))}${later.join("")}\n</body></html>\n`;
  },

  // It is in the document because Safari forgets one that is not.
  pickFiles() {
    find("#picker")?.remove();
    const picker = Object.assign(document.createElement("input"), { id: "picker", type: "file", multiple: true, hidden: true });
    picker.onchange = () => openFiles([...(picker.files ?? [])]);
    document.body.appendChild(picker).click();
  },

  download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  // A plain http page, as on a school's own server, has no `navigator.clipboard`.
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const give = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener("copy", give, true);
      const isCopied = document.execCommand("copy");
      removeEventListener("copy", give, true);
      if (!isCopied) prompt("Ctrl+C", text);
    }
  },

  fullscreen(isOn) {
    const asked = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    // A presentation works without it.
    asked?.catch(() => {});
  },

  // Each element is kept from one call to the next, so that a reader keeps his place.
  mirror(json) {
    const mirror = find("#mirror");
    const old = new Map([...mirror.children].map((element) => [element.id, element]));
    const items = JSON.parse(json);
    // A reader only follows a region that was there before its words changed.
    const spoken = items.find((item) => item.is_live)?.words ?? "";
    if (find("#spoken").textContent !== spoken) find("#spoken").textContent = spoken;
    items.filter((item) => !item.is_live).forEach((item, index) => {
      const element = old.get(item.id) ?? Object.assign(document.createElement("div"), { id: item.id });
      old.delete(item.id);
      element.dataset.place = item.place;
      if (element.textContent !== item.words) element.textContent = item.words;
      if (mirror.children[index] !== element) mirror.insertBefore(element, mirror.children[index] ?? null);
      if (item.has_focus && find("#focused").textContent !== item.words) find("#focused").textContent = item.words;
    });
    old.forEach((element) => element.remove());
  },
};

async function openFiles(files) {
  const read = (file) => file.slice(0, wasm_bindgen.Paso.limit() + 1).arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
  const contents = await Promise.all(files.map(read));
  files.forEach((file, index) => paso.receive(file.name, contents[index]));
  paso.open_received();
  find("canvas").focus();
}

// `src/files/page.rs` puts it there.
function openOwnNotebook() {
  const [name, text] = find("meta[name=notebook]").content.split(" ").map(bytesOf);
  if (!text) return;
  paso.open_own(new TextDecoder().decode(name), text);
}

// The code leaves the address, or a reload would cover what has been changed since.
function followLink() {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(null, "", page.address());
  paso.open_link(fragment.replace(/%(0A|0D|20)/gi, ""));
}

function connect(started) {
  paso = started;
  storage.onNews((atOnce) => paso.hear_of_saving(atOnce));
  find("link").href = `data:image/svg+xml,${encodeURIComponent(wasm_bindgen.Paso.icon())}`;
  find("canvas").focus();
  openOwnNotebook();
  followLink();
  addEventListener("hashchange", followLink);
  // Before the canvas hears of it, which would read a file of any size.
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    openFiles([...event.dataTransfer.files]);
  };
  addEventListener("drop", drop, true);
  const pasteFiles = ({ clipboardData }) => {
    if (clipboardData.files.length && !clipboardData.getData("text")) openFiles([...clipboardData.files]);
  };
  addEventListener("paste", pasteFiles, true);
  addEventListener("visibilitychange", () => paso.save());
  addEventListener("beforeunload", (event) => paso.save() || event.preventDefault());
  addEventListener("error", () => paso.panic_message() && fail("stopped", paso.panic_message()));
  find("canvas").addEventListener("webglcontextlost", () => {
    paso.save();
    fail("stopped");
  });
  const speak = Object.assign(find("#speak"), { hidden: false, textContent: WORDS[lang].speak });
  speak.onclick = () => {
    paso.speak_to_screen_readers();
    speak.hidden = true;
    find("canvas").focus();
  };
}
