#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer, under AddressSanitizer and UBSan.
#
#   tests/fuzz/fuzz.sh [SECONDS [TARGET...]]
#
# Corpora and whatever fails are kept in .build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(text pdn position moves settings practice book hub checkerboard web)

./bazelw build --config=fuzz --symlink_prefix=.build/fuzz/bazel- //tests/fuzz:fuzzer
for target in "${targets[@]}"; do
  mkdir -p ".build/fuzz/$target"
  FUZZ_TARGET=$target FUZZ_CORPUS=.build/fuzz/$target ./bazelw exec .build/fuzz/bazel-bin/tests/fuzz/fuzzer \
    -max_total_time="$seconds" -timeout=20 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
    -artifact_prefix=".build/fuzz/$target-" ".build/fuzz/$target"
done
