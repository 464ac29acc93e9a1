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
