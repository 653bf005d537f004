# Publishes the static site. In the repository's settings, set Pages' source to "GitHub Actions".
# To have Friends lead to a server, give the repository a variable, CASSINO_SERVER, with its address.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/site "$RUNNER_TEMP/site" --server "$SERVER"
        env:
          SERVER: ${{ vars.CASSINO_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
