package(default_visibility = ["//api:clients"])

cc_library(
    name = "computer_player",
    srcs = [
        "computer_player.cc",
        "levels.cc",
    ],
    hdrs = [
        "computer_player.h",
        "levels.h",
    ],
    deps = [
        "//api:facade",
        "//engine/base:errors",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "game_in_progress",
    srcs = ["game_in_progress.cc"],
    hdrs = [
        "adjudicator.h",
        "game_in_progress.h",
    ],
    deps = [
        "//engine:game_state",
        "//engine/base:errors",
        "//search:types",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "saved_game",
    srcs = ["saved_game.cc"],
    hdrs = ["saved_game.h"],
    deps = [
        ":computer_player",
        ":game_in_progress",
        "//api/records",
        "//engine/base:errors",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "advice",
    srcs = ["advice.cc"],
    hdrs = ["advice.h"],
    deps = [
        "//api:facade",
        "//api:wording",
        "//engine/base:errors",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
