# The libraries with which the pinned clang builds for Windows.
dependencies:
  - m2w64-sysroot_win-64=12.0.0.r4.gg4f2fc60ca
  - libstdcxx-devel_win-64=15.2.0
  - libgcc-devel_win-64=15.2.0
