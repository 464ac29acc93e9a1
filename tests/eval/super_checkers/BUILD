load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "network_test",
    deps = [
        "//engine/super_checkers:notation",
        "//eval/super_checkers:network",
        "//eval/super_checkers:weights_file",
        "//tests/engine/super_checkers:random_position",
        "@com_google_absl//absl/strings",
    ],
)

unit_test(
    name = "board_network_test",
    deps = [
        "//engine/super_checkers:notation",
        "//eval:binary_weights",
        "//eval/super_checkers:weights_file",
        "//tests/engine/super_checkers:random_position",
    ],
)
