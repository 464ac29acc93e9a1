# The libraries with which the pinned clang builds for Linux on Arm.
dependencies:
  - sysroot_linux-aarch64=2.28
  - libstdcxx-devel_linux-aarch64=15.2.0
  - libgcc-devel_linux-aarch64=15.2.0
