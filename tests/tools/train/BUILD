load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "checkers_test",
    deps = [
        "//engine/checkers:game",
        "//search:types",
        "//tools/train",
    ],
)
