load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "memo_test",
    deps = ["//eval:evaluator"],
)
