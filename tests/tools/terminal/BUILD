load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "terminal_test",
    deps = [
        "//search/facade",
        "//tools/terminal:line_reader",
        "//tools/terminal:printing",
    ],
)
