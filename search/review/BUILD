cc_library(
    name = "review",
    srcs = [
        "grading.cc",
        "opening.cc",
        "review.cc",
    ],
    hdrs = [
        "grading.h",
        "opening.h",
        "review.h",
    ],
    visibility = ["//search:clients"],
    deps = [
        "//engine:errors",
        "//engine:game_state",
        "//engine:text",
        "//engine/checkers:ballot",
        "//search/facade",
        "//search/facade:filed_game",
        "@com_google_absl//absl/status:statusor",
    ],
)
