//! `pack PROGRAM.wasm PYTHON.wasm OUT.html`: puts the two programs and their scripts into one page.

use std::ffi::OsString;
use std::fs;

use anyhow::{Result, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

const MOST_BYTES: usize = 14_000_000;
const PARTS: usize = 40;

/// Browsers unpack only zlib and gzip, and libdeflate packs those tighter than zlib does.
fn compressed(program: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.zlib_compress_bound(program.len())];
    let length = compressor.zlib_compress(program, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

/// Its script, which defines the global of that name, and itself compressed.
fn bound(program: &OsString, global: &str) -> Result<(String, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(program)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.no_modules_global(global)?.generate_output()?;
    let packed = compressed(&bound.wasm_mut().emit_wasm())?;
    Ok((bound.js().to_owned(), packed))
}

fn main() -> Result<()> {
    let [program, python, out] = &Vec::from_iter(std::env::args_os().skip(1))[..] else {
        bail!("usage: pack PROGRAM.wasm PYTHON.wasm OUT.html");
    };
    let ((glue, program), (python_glue, python)) =
        (bound(program, "wasm_bindgen")?, bound(python, "python_bindgen")?);
    let script =
        |attributes: &str, text: &str| format!("<script{attributes}>\n{text}\n</script>\n");
    let own = [
        include_str!("loader.js"),
        include_str!("storage.js"),
        include_str!("page.js"),
        include_str!("runners.js"),
    ];
    let mut scripts = String::from_iter(own.map(|text| script("", text)));
    scripts += &script(r#" class="of-workers""#, &glue);
    for text in [&python_glue, include_str!("worker.js")] {
        scripts += &script(r#" class="of-workers" type="text/plain""#, text);
    }
    for part in program.chunks(program.len().div_ceil(PARTS)) {
        scripts += &script("", &format!("part(\"{}\", {PARTS});", STANDARD.encode(part)));
    }
    scripts += &script(r#" id="python" type="text/plain""#, &STANDARD.encode(python));
    let page = include_str!("page.html").replace("<!-- scripts -->", &scripts);
    ensure!(
        page.len() <= MOST_BYTES,
        "the page has {} bytes, over its limit of {MOST_BYTES}",
        page.len()
    );
    fs::write(out, &page)?;
    println!("{}: {:.1} MB", out.display(), page.len() as f64 / 1e6);
    Ok(())
}
