load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "facade_test",
    tags = ["threads"],
    deps = [
        "//search/facade",
        "//search/facade:computer_player",
    ],
)

unit_test(
    name = "entry_test",
    deps = ["//search/facade"],
)
