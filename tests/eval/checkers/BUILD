load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "handwritten_test",
    deps = [
        "//engine/checkers:notation",
        "//eval/checkers:handwritten",
    ],
)

unit_test(
    name = "network_test",
    deps = [
        "//engine/checkers:notation",
        "//eval/checkers:network",
        "//eval/checkers:weights_file",
        "//search/tablebase:index",
    ],
)
