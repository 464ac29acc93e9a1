# Build rules and the pinned toolchain. This package has no targets.
