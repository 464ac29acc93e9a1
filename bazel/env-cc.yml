dependencies:
  - clangxx=22.1.0
  - clang-tools=22.1.0
  - compiler-rt=22.1.0
  - lld=22.1.0
  - llvm-tools=22.1.0
  - sysroot_linux-64=2.28
  # These two must have one version, or clang finds no standard headers.
  - libstdcxx-devel_linux-64=15.3.0
  - libgcc-devel_linux-64=15.3.0
  # The last static Abseil. Later builds are shared only, and misbehave under ASan.
  - libabseil-static=20220623.0
  - gtest=1.17.0
  - gmock=1.17.0
  - benchmark=1.9.5
  - nlohmann_json=3.12.0
  - cpp-httplib=0.43.2
  - cli11=2.7.2
  - libboost-headers=1.91.0
  - zstd-static=1.5.7
  - eigen=5.0.1
