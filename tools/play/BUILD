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
        ":game_saver",
        "//engine:errors",
        "//engine:game",
        "//engine:game_state",
        "//engine:line_reader",
        "//engine:text",
        "//search/facade",
        "//search/facade:computer_player",
        "//tools/terminal:console",
        "//tools/terminal:printing",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "game_saver",
    srcs = ["game_saver.cc"],
    hdrs = ["game_saver.h"],
    visibility = ["//tools:clients"],
    deps = [
        "//engine:errors",
        "//engine:files",
        "//engine:text",
        "//engine/record",
        "//engine/record:pdn",
        "//search/facade",
        "//search/facade:filed_game",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/time",
    ],
)
