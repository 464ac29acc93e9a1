load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "quiet_walk",
    testonly = True,
    srcs = ["quiet_walk.cc"],
    hdrs = ["quiet_walk.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//engine/checkers:notation",
        "//tests:support",
        "@com_google_absl//absl/strings",
    ],
)

unit_test(
    name = "notation_test",
    deps = ["//engine/checkers:notation"],
)

unit_test(
    name = "rules_test",
    deps = [
        "//engine:game_state",
        "//engine/checkers:ballot",
        "//engine/checkers:notation",
        "//tests/engine:invariants",
    ],
)

unit_test(
    name = "national_test",
    deps = [
        "//engine:game_state",
        "//engine/checkers:notation",
    ],
)
