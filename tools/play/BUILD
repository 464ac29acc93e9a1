cc_library(
    name = "terminal_game",
    srcs = [
        "advice.cc",
        "advice.h",
        "terminal_game.cc",
    ],
    hdrs = ["terminal_game.h"],
    visibility = ["//tools:clients"],
    deps = [
        "//engine:errors",
        "//engine:game",
        "//engine:game_state",
        "//engine:text",
        "//search/facade",
        "//search/facade:computer_player",
        "//tools/terminal:console",
        "//tools/terminal:line_reader",
        "//tools/terminal:printing",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
