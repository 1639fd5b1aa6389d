# A tag such as v0.1.0 builds the installers, each on its own system, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, installers: AppImage deb }
          - { system: windows-latest, installers: nsis }
          - { system: macos-latest, installers: dmg }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - run: npm run package -- ${{ matrix.installers }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.AppImage
            dist/*.deb
            dist/*.exe
            dist/*.dmg

  draft:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
