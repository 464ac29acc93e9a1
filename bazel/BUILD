# Build rules and the pinned toolchain.
exports_files(["embed.sh"])
