# Fitting the evaluations to self-play. train_super.sh runs the whole of it.
package(default_visibility = ["//tools:clients"])

cc_library(
    name = "self_play",
    srcs = ["game_log.cc"],
    hdrs = [
        "game_log.h",
        "self_play.h",
    ],
    deps = [
        "//engine:errors",
        "//engine:files",
        "//engine:game",
        "//engine:text",
        "//search:types",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "fitter",
    srcs = ["fitter.cc"],
    hdrs = [
        "examples.h",
        "fitter.h",
    ],
    deps = [
        ":self_play",
        "//engine:errors",
        "//engine:game",
        "//engine/super_checkers:game",
        "//eval/super_checkers:network",
        "//search:types",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status:statusor",
        "@eigen",
    ],
)
