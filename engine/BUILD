# What is legal. Everything may depend on this layer, and it depends on no other.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "cpu",
    hdrs = ["cpu.h"],
)

cc_library(
    name = "game",
    hdrs = [
        "game.h",
        "history.h",
        "move_list.h",
        "player.h",
    ],
)

cc_library(
    name = "perft",
    hdrs = ["perft.h"],
    linkopts = ["-pthread"],
    deps = [
        ":cpu",
        ":game",
    ],
)

cc_library(
    name = "errors",
    hdrs = ["errors.h"],
    deps = [
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "text",
    srcs = ["text.cc"],
    hdrs = ["text.h"],
    deps = [
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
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
        "game_state.h",
        "typed_game_state.h",
    ],
    deps = [
        ":cpu",
        ":errors",
        ":game",
        ":notation",
        ":perft",
        ":text",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "files",
    srcs = ["files.cc"],
    hdrs = ["files.h"],
    deps = [
        ":errors",
        ":text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "line_reader",
    srcs = ["line_reader.cc"],
    hdrs = ["line_reader.h"],
    deps = [":text"],
)

cc_library(
    name = "bytes",
    hdrs = ["bytes.h"],
)
