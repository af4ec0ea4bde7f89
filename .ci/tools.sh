# shellcheck shell=bash
# What the other scripts here share. They run from the top of the checkout.

build="$(realpath -m "${CARGO_TARGET_DIR:-target}")"
browser=wasm32-unknown-unknown

# Installs Debian's package for each COMMAND:PACKAGE whose command is missing.
need() {
  local missing=() tool sudo
  for tool; do command -v "${tool%:*}" >/dev/null || missing+=("${tool#*:}"); done
  ((${#missing[@]})) || return 0
  sudo=$([[ $EUID == 0 ]] || echo sudo)
  $sudo apt-get update -q
  $sudo apt-get install -qy "${missing[@]}"
}

# Makes Cargo able to compile for these targets.
compile_for() {
  command -v micromamba >/dev/null || {
    rustup target add "$@"
    return
  }
  # For a machine whose rustup can fetch no other targets.
  local tools="$build/tools" version=1.96.0 target
  [[ -d "$tools" ]] || micromamba create -yq -p "$tools" -c conda-forge actionlint "rust=$version"
  for target; do
    [[ -d "$tools/lib/rustlib/$target" ]] || micromamba install -yq -p "$tools" -c conda-forge "rust-std-$target=$version"
  done
  export PATH="$tools/bin:$PATH" CARGO_TARGET_DIR="$build/cross"
}
