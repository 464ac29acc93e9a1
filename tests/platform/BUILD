load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "zeroed_memory_test",
    deps = ["//platform:zeroed_memory"],
)
