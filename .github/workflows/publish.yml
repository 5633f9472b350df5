# A push to main updates the page. A release gets the app as one file.
# The page needs Settings > Pages > Source to be "GitHub Actions".
name: Publish the app

on:
  push:
    branches: [main]
  release:
    types: [published]

permissions: {}

concurrency:
  group: publish-${{ github.ref }}

jobs:
  test:
    permissions:
      contents: read
    uses: ./.github/workflows/tests.yml
    with:
      systems: '["ubuntu-24.04"]'

  # It runs downloaded packages, so it may not write. The jobs that write run none.
  build:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python -m pip install .
      - run: printables app -o "$RUNNER_TEMP/site"
      - run: printables app -o "$RUNNER_TEMP/printables.html"
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v4
        with:
          name: one-file
          path: ${{ runner.temp }}/printables.html
          if-no-files-found: error

  page:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release-file:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: one-file
      - run: gh release upload "$TAG" printables.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
