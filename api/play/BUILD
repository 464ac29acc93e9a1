package(default_visibility = ["//api:clients"])

cc_library(
    name = "material",
    srcs = ["material.cc"],
    hdrs = ["material.h"],
    deps = ["//api:facade"],
)

cc_library(
    name = "computer_player",
    srcs = [
        "computer_player.cc",
        "finishing.cc",
        "finishing.h",
        "form.cc",
        "instinct.cc",
        "instinct.h",
        "levels.cc",
        "move_choice.cc",
        "move_choice.h",
        "offers.cc",
    ],
    hdrs = [
        "computer_player.h",
        "form.h",
        "levels.h",
        "offers.h",
    ],
    deps = [
        ":game_in_progress",
        ":material",
        "//api:book",
        "//api:facade",
        "//engine/base:bytes",
        "//engine/base:errors",
        "//search/tablebase:library",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "game_in_progress",
    srcs = [
        "game_clock.cc",
        "game_in_progress.cc",
    ],
    hdrs = [
        "adjudicator.h",
        "game_clock.h",
        "game_in_progress.h",
    ],
    deps = [
        "//api:facade",
        "//engine:game_state",
        "//engine/base:errors",
        "//engine/base:text",
        "//search:types",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@com_google_absl//absl/time",
    ],
)

cc_library(
    name = "auto_level",
    srcs = ["auto_level.cc"],
    hdrs = ["auto_level.h"],
    deps = [
        ":computer_player",
        ":game_in_progress",
        "//engine/base:errors",
        "//engine/base:text",
        "@nlohmann_json//:json",
    ],
)

cc_library(
    name = "ballot",
    srcs = ["ballot.cc"],
    hdrs = ["ballot.h"],
    deps = [
        "//api:json",
        "//api/review",
        "//engine/base:errors",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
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
        "//engine/base:text",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "advice",
    srcs = [
        "advice.cc",
        "line_words.cc",
    ],
    hdrs = [
        "advice.h",
        "line_words.h",
    ],
    deps = [
        ":material",
        "//api:facade",
        "//api:wording",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
