load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "exactness_test",
    deps = [
        "//engine/super_checkers:notation",
        "//search/multiplayer",
        "//tests/engine/super_checkers:random_position",
    ],
)

unit_test(
    name = "monte_carlo_test",
    deps = [
        "//engine/super_checkers:notation",
        "//search/multiplayer",
    ],
)

unit_test(
    name = "multiplayer_test",
    tags = ["threads"],
    deps = [
        "//api/play:computer_player",
        "//api/variants",
    ],
)
