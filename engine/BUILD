# What is legal. Everything may depend on this layer, and it depends on no other.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "game",
    hdrs = [
        "draw_counts.h",
        "game.h",
        "history.h",
        "move_list.h",
        "player.h",
    ],
)

cc_library(
    name = "perft",
    hdrs = ["perft.h"],
    deps = [
        ":game",
        "//engine/base:cpu",
        "//engine/base:parallel",
    ],
)

cc_library(
    name = "notation",
    hdrs = [
        "move_entry.h",
        "notation.h",
        "views.h",
    ],
    deps = [
        ":game",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "game_state",
    srcs = ["game_state.cc"],
    hdrs = [
        "exchange.h",
        "game_state.h",
        "typed_game_state.h",
    ],
    deps = [
        ":game",
        ":notation",
        ":perft",
        "//engine/base:cpu",
        "//engine/base:errors",
        "//engine/base:ordering",
        "//engine/base:text",
        "//engine/record:lexer",
        "@com_google_absl//absl/functional:function_ref",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
    ],
)

# Released labels.
[
    alias(
        name = name,
        actual = "//engine/base:" + name,
    )
    for name in [
        "bytes",
        "cpu",
        "errors",
        "line_reader",
        "text",
    ]
]

alias(
    name = "files",
    actual = "//platform:files",
)
