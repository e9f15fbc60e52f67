# On a tag such as v0.2.0, attaches every archive to a GitHub release, and publishes the game to Pages.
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
          # An older Ubuntu links against an older glibc, which more systems have.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add ${{ matrix.target }}
      - run: ./release ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.target }}
          path: target/archives/*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the crate's version
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: ./release web
      - uses: actions/upload-artifact@v4
        with:
          name: archive-web
          path: target/archives/*
      - run: unzip -q target/archives/*-web.zip -d target/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  publish:
    needs: [desktop, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
          path: archives
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - id: pages
        uses: actions/deploy-pages@v4
