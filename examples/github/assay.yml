# A gate for each pull request of a compiler, in four shards. Copy it to .github/workflows/, and
# change the variables and the step that builds opt.
name: assay
on: pull_request

permissions:
  contents: read

env:
  ASSAY_PACKAGE: ci/assay.deb # from `cpack`
  BASELINE: ci/assay-baseline.jsonl
  OPT: build/bin/opt
  TESTS: llvm/test/Transforms

jobs:
  check:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - name: Install assay
        run: sudo apt-get update && sudo apt-get install --yes "./$ASSAY_PACKAGE"
      - name: Build opt
        run: cmake -S llvm -B build -DCMAKE_BUILD_TYPE=Release && cmake --build build --target opt -j 4
      - name: Check this shard
        # The merge decides. It fails if this step left no results, or only some.
        continue-on-error: true
        run: >
          assay run --run-lines --opt "$OPT" "$TESTS"
          --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          --results shard-${{ matrix.shard }}.jsonl
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.jsonl

  gate:
    needs: check
    # A job that is skipped because a shard failed would count as passed.
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install assay
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends "./$ASSAY_PACKAGE"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge the shards
        run: >
          assay report shard-*.jsonl --baseline "$BASELINE" --allow bounded,unknown,unsupported
          --github --html report.html --junit junit.xml --sarif assay.sarif
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: |
            report.html
            junit.xml
            assay.sarif
