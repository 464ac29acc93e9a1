load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "match_test",
    tags = ["threads"],
    deps = [
        "//tools/match",
        "//tools/match:statistics",
    ],
)
