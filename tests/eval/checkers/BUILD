load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "handwritten_test",
    deps = [
        "//engine/checkers:notation",
        "//eval/checkers:handwritten",
    ],
)
