load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "tictactoe_test",
    deps = [
        "//engine:game_state",
        "//engine:perft",
        "//engine/tictactoe:notation",
    ],
)
