// Unpacks and starts the program. Its words are here because the program's own are not loaded yet.
"use strict";

// The page as far as this script, before anything has changed it.
const beginning = document.documentElement.outerHTML;

const WORDS = {
  en: {
    loading: "Loading…",
    noWebgl: "Paso draws with WebGL, and this browser has none or has it turned off. Turn on graphics acceleration in its settings, or try another browser.",
    tooOld: "This browser is too old for Paso, or has WebAssembly turned off. Try a current Chrome, Edge, Firefox or Safari.",
    damaged: "This copy of paso.html is damaged or cut short. Get it again.",
    stopped: "Paso has stopped. Reload the page to go on from your saved work.",
    speak: "Turn on screen reader support",
  },
  es: {
    loading: "Cargando…",
    noWebgl: "Paso dibuja con WebGL, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración gráfica en su configuración o prueba con otro navegador.",
    tooOld: "Este navegador es demasiado antiguo para Paso o tiene WebAssembly desactivado. Prueba con una versión actual de Chrome, Edge, Firefox o Safari.",
    damaged: "Esta copia de paso.html está dañada o incompleta. Consíguela de nuevo.",
    stopped: "Paso se detuvo. Recarga la página para seguir desde tu trabajo guardado.",
    speak: "Activar la compatibilidad con lectores de pantalla",
  },
};

const locale = new URLSearchParams(location.search).get("lang") || navigator.language;
const lang = /^es\b/i.test(locale) ? "es" : "en";
const find = (selector) => document.querySelector(selector);
const parts = [];
let partCount = Infinity;
let hasBegun = false;
/** @type {WebAssembly.Module} */
let program;

document.documentElement.lang = lang;
find("#status").textContent = WORDS[lang].loading;

function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

function inflate(packed) {
  return new Response(new Blob(packed).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

// The program comes in parts, so that the bar moves while a slow network brings the file.
function part(base64, count) {
  parts.push(bytesOf(base64));
  partCount = count;
  find("progress").value = (0.8 * parts.length) / count;
  // Python follows, and the window does not wait for it.
  if (parts.length === count) load();
}

function fail(reason, detail = "") {
  find("#cover").hidden = false;
  find("progress").hidden = true;
  find("#status").textContent = WORDS[lang][reason];
  find("#detail").textContent = detail;
}

// The program is given this same context. It smooths its own edges, and having the browser do so
// too is slow on a computer with no graphics card.
function hasWebgl() {
  const options = { antialias: false, alpha: false, depth: false };
  return ["webgl2", "webgl"].some((kind) => find("canvas").getContext(kind, options));
}

async function load() {
  if (hasBegun) return;
  hasBegun = true;
  if (!window.WebAssembly || !window.DecompressionStream) return fail("tooOld");
  if (!hasWebgl()) return fail("noWebgl");
  if (parts.length !== partCount) return fail("damaged");
  // Each stage says what its own failure would mean.
  let reason = "damaged";
  try {
    const unpacked = await inflate(parts.splice(0));
    find("progress").value = 0.9;
    reason = "tooOld";
    [program] = await Promise.all([WebAssembly.compile(unpacked), storage.load()]);
    await wasm_bindgen({ module_or_path: program });
    find("progress").value = 1;
    reason = "noWebgl";
    connect(await wasm_bindgen.Paso.start(find("canvas"), lang));
    find("#cover").hidden = true;
  } catch (error) {
    fail(reason, String(error));
  }
}

addEventListener("DOMContentLoaded", load);
