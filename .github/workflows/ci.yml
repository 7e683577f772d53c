name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The runners' Google Chrome. Ubuntu allows its sandbox, but not that of Chromium.
  BROWSER_Linux: /opt/google/chrome/chrome
  BROWSER_macOS: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome

jobs:
  check:
    if: ${{ !startsWith(github.ref, 'refs/tags/v') }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          # Installing from the checkout's git URL needs its whole history.
          fetch-depth: 0
      - name: Install a GNU screen newer than the system's
        if: runner.os == 'macOS'
        run: brew install screen
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
        env:
          BROWSER: ${{ env[format('BROWSER_{0}', runner.os)] }}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    # Each platform checks itself, so that one's failure does not hold back the other's binary.
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - if: runner.os == 'macOS'
        run: brew install screen
      - run: .ci/run
        env:
          BROWSER: ${{ env[format('BROWSER_{0}', runner.os)] }}
      - run: cargo build --locked --profile dist --features web
      - name: Attach the binary to the release
        run: |
          archive="arcade-$GITHUB_REF_NAME-$(rustc --print host-tuple).tar.gz"
          tar -czf "$archive" LICENSE README.md -C target/dist arcade
          # The other platform's job may have made the release already.
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes || gh release view "$GITHUB_REF_NAME"
          gh release upload "$GITHUB_REF_NAME" "$archive" --clobber

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo build --locked --profile dist --target wasm32-unknown-unknown
        env:
          CARGO_PROFILE_DIST_STRIP: symbols
      - run: cargo run --locked --release -- page target/wasm32-unknown-unknown/dist/arcade.wasm --output arcade.html
      - name: Keep the download under 2.5 MB
        run: test "$(gzip -c arcade.html | wc -c)" -lt 2500000
      - run: gh release upload "$GITHUB_REF_NAME" arcade.html --clobber
      - run: mkdir site && cp arcade.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
