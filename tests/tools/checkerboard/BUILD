load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "engine_test",
    deps = [
        "//platform:files",
        "//tools/checkerboard:engine",
    ],
)
