load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "fixture",
    testonly = True,
    srcs = ["fixture.cc"],
    hdrs = ["fixture.h"],
    deps = [
        "//engine/checkers:notation",
        "//eval/checkers:handwritten",
        "//search:transposition_table",
        "//search:types",
        "//search/negamax",
        "//tests:support",
        "@com_google_googletest//:gtest",
    ],
)

unit_test(
    name = "negamax_test",
    tags = ["threads"],
    deps = [
        ":fixture",
        "//eval/checkers:handwritten",
        "//tests/engine/checkers:quiet_walk",
    ],
)

unit_test(
    name = "proof_test",
    deps = [
        ":fixture",
        "//tests/engine/checkers:quiet_walk",
    ],
)
