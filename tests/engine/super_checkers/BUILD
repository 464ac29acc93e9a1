load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "random_position",
    testonly = True,
    hdrs = ["random_position.h"],
    visibility = ["//tests:__subpackages__"],
    deps = ["//engine/super_checkers:notation"],
)

unit_test(
    name = "notation_test",
    deps = [
        ":random_position",
        "//engine/super_checkers:notation",
    ],
)

unit_test(
    name = "rules_test",
    deps = [
        "//engine:game_state",
        "//engine/super_checkers:notation",
    ],
)
