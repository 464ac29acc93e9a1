load(":toolchain.bzl", "port")

# The platforms of --config=windows, arm and web.
package(default_visibility = ["//visibility:public"])

exports_files(["sources.BUILD"])

constraint_setting(name = "libraries")

# No library is installed for such a platform, so they are built from their sources.
constraint_value(
    name = "cross",
    constraint_setting = ":libraries",
)

constraint_setting(name = "runtime")

# Debian's Bazel has no @platforms//cpu:wasm32, and every build asks whether it is for WebAssembly.
constraint_value(
    name = "wasm",
    constraint_setting = ":runtime",
)

filegroup(name = "nothing")

port(
    name = "windows",
    constraints = [
        "@platforms//cpu:x86_64",
        "@platforms//os:windows",
    ],
    extension = ".exe",
)

port(
    name = "arm",
    constraints = [
        "@platforms//cpu:aarch64",
        "@platforms//os:linux",
    ],
)

port(
    name = "web",
    constraints = [":wasm"],
    extension = ".wasm",
)
