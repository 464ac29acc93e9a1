#!/usr/bin/env bash
# Builds the program from the system's packages, in a copy whose path has a space, and tries it.
set -euo pipefail
cd "$(dirname "$0")/.."
export CROWNHEAD_TOOLCHAIN=system
scratch=$(mktemp -d)
copy="$scratch/a checkout"
mkdir "$copy"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$copy"
trap '"$copy/bazelw" clean --expunge; rm -rf "$scratch"' EXIT
# What can fail here is the headers and the libraries, and optimising would double the time.
echo 'build:release --keep_going --per_file_copt=.*@-O0' >>"$copy/.bazelrc"

"$copy/install" "$scratch/prefix"
tests/tools/package/smoke.sh "$scratch/prefix/bin/crownhead"
# The system's Google Benchmark is older than the pinned one, and ./test builds these too.
"$copy/bazelw" build --config=release //tools/benchmarks:{engine_benchmark,tablebase_benchmark,review_soundness}
