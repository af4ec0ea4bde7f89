//! `pack PROGRAM.wasm OUT.html`: puts the program and its scripts into one page.

use std::fs;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

const MOST_BYTES: usize = 8_000_000;
const PARTS: usize = 40;

/// Browsers unpack only zlib and gzip, and libdeflate packs those tighter than zlib does.
fn compressed(program: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.zlib_compress_bound(program.len())];
    let length = compressor.zlib_compress(program, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

fn main() -> Result<()> {
    let mut words = std::env::args_os().skip(1);
    let (program, out) =
        words.next().zip(words.next()).context("usage: pack PROGRAM.wasm OUT.html")?;
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(program)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let packed = compressed(&bound.wasm_mut().emit_wasm())?;

    let parts = packed.chunks(packed.len().div_ceil(PARTS));
    let parts = parts.map(|part| format!("part(\"{}\", {PARTS});", STANDARD.encode(part)));
    let own = [
        include_str!("loader.js"),
        include_str!("storage.js"),
        include_str!("page.js"),
        bound.js(),
    ]
    .map(str::to_owned);
    let scripts: String = own
        .into_iter()
        .chain(parts)
        .map(|script| format!("<script>\n{script}\n</script>\n"))
        .collect();
    let page = include_str!("page.html").replace("<!-- scripts -->", &scripts);
    ensure!(
        page.len() <= MOST_BYTES,
        "the page has {} bytes, over its limit of {MOST_BYTES}",
        page.len()
    );
    fs::write(&out, &page)?;
    println!("{}: {:.1} MB", out.display(), page.len() as f64 / 1e6);
    Ok(())
}
