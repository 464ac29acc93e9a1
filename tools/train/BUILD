# Fitting the evaluations to self-play. The scripts run the whole of it.
package(default_visibility = ["//tools:clients"])

cc_library(
    name = "trainee",
    srcs = ["game_log.cc"],
    hdrs = [
        "game_log.h",
        "trainee.h",
    ],
    deps = [
        "//engine/base:errors",
        "//search:types",
        "//tools:journal",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
