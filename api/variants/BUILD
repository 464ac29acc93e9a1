package(default_visibility = ["//api:clients"])

cc_library(
    name = "variants",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    deps = [
        "//api:facade",
        "//engine/base:errors",
        "//engine/base:text",
        "//engine/checkers:ballot",
        "//engine/checkers:notation",
        "//engine/super_checkers:notation",
        "//engine/tictactoe:notation",
        "//eval:level",
        "//eval/checkers:weights_file",
        "//eval/super_checkers:weights_file",
        "//search:transposition_table",
        "//search/multiplayer:super_checkers_search",
        "//search/negamax",
        "//search/negamax:checkers_search",
        "//search/proof:closed_set",
        "//search/solver",
        "//search/tablebase:built_in",
        "//search/tablebase:library",
        "//search/tablebase/build",
        "@com_google_absl//absl/strings",
    ],
)
