# Bazel needs a newer Abseil than the one the program links, so it has an environment of its own.
dependencies:
  - bazel=7.7.1
  - buildifier=8.5.1
  - shellcheck=0.11.0
