# On a tag such as v0.3.0, attaches every archive to a GitHub release, and publishes the game to Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        include:
          # The container decides which glibc is linked against, so the runner may be any.
          - { os: ubuntu-latest, container: "rust:bookworm", target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      # In a container, the checkout belongs to another user.
      - if: matrix.container
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add ${{ matrix.target }}
      - run: ./release ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: target/archives/*
          overwrite: true

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the crate's version
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: ./release web
      - uses: actions/upload-artifact@v7
        with:
          name: archive-web
          path: target/archives/*
          overwrite: true

  # This job and the next can each be run again, whatever an earlier run has left.
  release:
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
          path: archives
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" archives/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" archives/* --generate-notes
          fi

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    env:
      # Pages refuses a run that holds two artifacts of one name.
      SITE: site-${{ github.run_attempt }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archive-web
      - run: unzip -q ./*-web.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          name: ${{ env.SITE }}
          path: site
      - id: pages
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ env.SITE }}
