load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "terminal_test",
    deps = [
        "//engine:line_reader",
        "//search/facade",
        "//tools/terminal:printing",
    ],
)
