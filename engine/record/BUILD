# Games as files have them.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "record",
    srcs = ["record.cc"],
    hdrs = [
        "record.h",
        "replayer.h",
    ],
    deps = [
        "//engine:game",
        "//engine:game_state",
        "//engine:notation",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "lexer",
    srcs = ["pdn_lexer.cc"],
    hdrs = ["pdn_lexer.h"],
    deps = [
        "//engine:notation",
        "//engine/base:line_reader",
        "//engine/base:text",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "pdn",
    srcs = [
        "pdn_prose.cc",
        "pdn_reader.cc",
        "pdn_writer.cc",
    ],
    hdrs = [
        "pdn_reader.h",
        "pdn_writer.h",
    ],
    deps = [
        ":lexer",
        ":record",
        "//engine:notation",
        "//engine/base:line_reader",
        "//engine/base:text",
        "@com_google_absl//absl/strings",
    ],
)
