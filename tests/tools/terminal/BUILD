load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "terminal_test",
    deps = [
        "//api/variants",
        "//engine/base:line_reader",
        "//tools/terminal:printing",
    ],
)
