load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "transposition_table_test",
    tags = ["threads"],
    deps = ["//search:transposition_table"],
)

unit_test(
    name = "budget_test",
    deps = ["//search:budget"],
)
