load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "invariants",
    testonly = True,
    hdrs = ["invariants.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//engine:notation",
        "//tests:support",
        "@com_google_googletest//:gtest",
    ],
)

unit_test(
    name = "game_state_test",
    deps = [
        "//engine:game_state",
        "//engine/checkers:notation",
        "//tests/engine/checkers:quiet_walk",
    ],
)

unit_test(
    name = "perft_test",
    size = "large",
    data = ["perft.tsv"],
    tags = ["threads"],
    deps = [
        "//api/variants",
        "@com_google_absl//absl/strings",
    ],
)

unit_test(
    name = "playout_test",
    deps = [
        ":invariants",
        "//api/variants",
        "//engine/checkers:notation",
        "//engine/super_checkers:notation",
        "//engine/tictactoe:notation",
    ],
)

unit_test(
    name = "text_test",
    deps = ["//engine/base:text"],
)

unit_test(
    name = "strong_int_test",
    deps = ["//engine/base:strong_int"],
)

unit_test(
    name = "ordering_test",
    deps = ["//engine/base:ordering"],
)
