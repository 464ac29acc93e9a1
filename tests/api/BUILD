load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "facade_test",
    tags = ["threads"],
    deps = [
        "//api/play:computer_player",
        "//api/variants",
    ],
)

unit_test(
    name = "entry_test",
    deps = ["//api/variants"],
)

unit_test(
    name = "play_test",
    deps = [
        "//api/play:auto_level",
        "//api/play:ballot",
        "//api/play:game_in_progress",
        "//api/variants",
    ],
)

unit_test(
    name = "routes_test",
    deps = [
        "//api/routes",
        "@nlohmann_json//:json",
    ],
)

unit_test(
    name = "opponent_test",
    deps = [
        "//api/play:advice",
        "//api/play:computer_player",
        "//api/variants",
    ],
)
