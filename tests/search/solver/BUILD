load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "perfect_play_test",
    data = ["tictactoe.tsv"],
    deps = [
        "//api/play:computer_player",
        "//api/variants",
        "@com_google_absl//absl/strings",
    ],
)

unit_test(
    name = "solution_test",
    deps = [
        "//engine/tictactoe:notation",
        "//eval:level",
        "//search:transposition_table",
        "//search/negamax",
        "//search/solver",
        "//tests/engine:invariants",
    ],
)
