# Publishes the game to GitHub Pages, once CI has passed on main.
# In the repository's settings, the source of Pages has to be "GitHub Actions".
name: Site

on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_TERM_COLOR: always

jobs:
  publish:
    # A pull request from a fork's main also ends a run of CI. Pages names what is published after
    # the newest commit, and takes each name only once, so a commit that has been overtaken is left out.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha)
    concurrency: site
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends libharfbuzz-bin
      - run: cargo install wasm-bindgen-cli --bin wasm-bindgen --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: resources/web/build.sh
        env:
          ICED_SNAKE_SITE: ${{ steps.pages.outputs.base_url }}
      - run: resources/packaging/notices.sh target/web/notices.txt wasm32-unknown-unknown
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v5
