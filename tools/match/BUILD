package(default_visibility = ["//tools:clients"])

cc_library(
    name = "statistics",
    srcs = ["statistics.cc"],
    hdrs = ["statistics.h"],
)

cc_library(
    name = "match",
    srcs = [
        "contestant.cc",
        "match.cc",
        "openings.cc",
        "round.cc",
    ],
    hdrs = [
        "contestant.h",
        "match.h",
        "openings.h",
        "round.h",
    ],
    deps = [
        ":statistics",
        "//api/play:computer_player",
        "//api/play:game_in_progress",
        "//api/records",
        "//api/variants",
        "//engine:game_state",
        "//engine/base:errors",
        "//engine/base:parallel",
        "//engine/base:text",
        "//engine/record:pdn",
        "//tools:journal",
        "//tools/hub:client",
        "//tools/hub:protocol",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
