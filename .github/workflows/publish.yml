# A push to main updates the page.
# A pushed tag such as v1.0 becomes a release with the app as one file.
# The page needs Settings > Pages > Source to be "GitHub Actions".
name: Publish the app

on:
  push:
    branches: [main]
    tags: ["v*"]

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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: python -m pip install .
      - run: printables app -o "$RUNNER_TEMP/site"
      - run: printables app -o "$RUNNER_TEMP/printables.html"
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: one-file
          path: ${{ runner.temp }}/printables.html
          if-no-files-found: error

  page:
    if: github.ref_type == 'branch'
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
        uses: actions/deploy-pages@v5

  release-file:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: one-file
      # This attaches the file before it publishes, as an immutable release takes none afterwards.
      - run: gh release create "$TAG" printables.html --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
