package(default_visibility = ["//visibility:public"])

cc_library(
    name = "game",
    hdrs = [
        "game.h",
        "position.h",
        "rules.h",
    ],
    deps = ["//engine:game"],
)

cc_library(
    name = "notation",
    srcs = [
        "move_text.cc",
        "position_text.cc",
    ],
    hdrs = ["notation.h"],
    deps = [
        ":game",
        "//engine:notation",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
