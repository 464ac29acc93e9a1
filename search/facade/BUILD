# The type-erased interface that every front end uses.
package(default_visibility = ["//search:clients"])

cc_library(
    name = "facade",
    srcs = [
        "catalog.cc",
        "checkers_variants.cc",
        "checkers_variants.h",
        "prospects.cc",
        "search_analyst.h",
        "solved_analyst.h",
        "super_variants.cc",
        "super_variants.h",
        "tictactoe_variants.cc",
        "tictactoe_variants.h",
        "typed_variant.cc",
        "typed_variant.h",
    ],
    hdrs = [
        "analyst.h",
        "prospects.h",
        "variant.h",
    ],
    deps = [
        "//engine:cpu",
        "//engine:errors",
        "//engine:game_state",
        "//engine:notation",
        "//engine:text",
        "//engine/checkers:ballot",
        "//engine/checkers:game",
        "//engine/checkers:notation",
        "//engine/record",
        "//engine/super_checkers:notation",
        "//engine/tictactoe:game",
        "//engine/tictactoe:notation",
        "//eval:evaluator",
        "//eval:level",
        "//eval/checkers:weights_file",
        "//eval/super_checkers:weights_file",
        "//search:transposition_table",
        "//search:types",
        "//search/multiplayer:super_checkers_search",
        "//search/negamax",
        "//search/negamax:checkers_search",
        "//search/solver",
        "//search/tablebase:built_in",
        "//search/tablebase:job",
        "//search/tablebase:library",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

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
        ":facade",
        "//engine:errors",
        "//engine:game_state",
        "//engine:notation",
        "//eval:evaluator",
        "//search:types",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "filed_game",
    srcs = ["filed_game.cc"],
    hdrs = ["filed_game.h"],
    deps = [
        ":facade",
        "//engine:errors",
        "//engine:game_state",
        "//engine:notation",
        "//engine:text",
        "//engine/record",
        "//engine/record:pdn",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
