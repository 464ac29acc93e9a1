load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "hub_test",
    tags = ["threads"],
    deps = [
        "//search:types",
        "//tools/hub:engine",
        "//tools/hub:protocol",
    ],
)
