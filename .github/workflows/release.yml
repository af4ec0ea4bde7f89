name: Release

# A tag such as v0.1.0 makes a draft release, and publishes the page. A run started by hand only keeps the files.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  html:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - run: scripts/build-html
      - uses: actions/upload-artifact@v4
        with:
          name: html
          path: paso.html

  # The repository's Pages must have GitHub Actions as their source, and allow tags to deploy.
  page:
    if: github.ref_type == 'tag'
    needs: html
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: html
          path: site
      - run: cp site/paso.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v4

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an old Linux, because a program runs only on one as new as its builder's.
          - { name: linux-x86_64, os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1-bullseye" }
          - { name: macos-apple-silicon, os: macos-15, target: aarch64-apple-darwin }
          - { name: macos-intel, os: macos-15, target: x86_64-apple-darwin }
          # With the C runtime inside, since a locked-down computer cannot install one.
          - { name: windows-x86_64, os: windows-2022, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      NAME: paso-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack it
        run: |
          mkdir out
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/paso.exe" "out/$NAME.exe"
          else
            tar czf "out/$NAME.tar.gz" LICENSE -C "target/$TARGET/release" paso
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: out

  release:
    if: github.ref_type == 'tag'
    needs: [html, program]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: "{html,linux-*,macos-*,windows-*}"
          path: out
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" out/* --draft --title "Paso $GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
