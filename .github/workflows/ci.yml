name: ci

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Lint and test
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Make room, since a runner promises 14 GB
        run: sudo rm -rf /usr/share/dotnet /usr/local/lib/android /usr/local/.ghcup
      # The tests start engines of their own from Debian's packages, which takes a Debian host and root.
      - name: Run .ci/run on Debian
        run: |
          docker run --rm --privileged --volume "$PWD:/envbuild" --volume /root/.cache --workdir /envbuild \
            --env SIZE=full python:3.10-bookworm .ci/run
