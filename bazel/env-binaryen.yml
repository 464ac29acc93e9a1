# The version that Emscripten's package brings is too old to optimise what it links.
dependencies:
  - binaryen=121
