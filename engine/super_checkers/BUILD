package(default_visibility = ["//visibility:public"])

cc_library(
    name = "game",
    hdrs = [
        "board.h",
        "game.h",
        "move.h",
        "piece.h",
        "position.h",
        "rules.h",
        "turn_walk.h",
    ],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
    ],
)

cc_library(
    name = "notation",
    srcs = [
        "move_text.cc",
        "notation.cc",
        "position_text.cc",
        "square_text.cc",
        "turn.cc",
    ],
    hdrs = [
        "move_text.h",
        "notation.h",
        "position_text.h",
        "square_text.h",
        "turn.h",
    ],
    deps = [
        ":game",
        "//engine:notation",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
