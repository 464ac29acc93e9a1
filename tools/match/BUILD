package(default_visibility = ["//tools:clients"])

cc_library(
    name = "statistics",
    srcs = ["statistics.cc"],
    hdrs = ["statistics.h"],
)

cc_library(
    name = "match",
    srcs = [
        "match.cc",
        "openings.cc",
    ],
    hdrs = [
        "match.h",
        "openings.h",
    ],
    deps = [
        ":statistics",
        "//engine:errors",
        "//engine:game_state",
        "//search/facade",
        "//search/facade:computer_player",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status:statusor",
    ],
)
