package(default_visibility = ["//tools:clients"])

cc_library(
    name = "protocol",
    srcs = [
        "message.cc",
        "notation.cc",
    ],
    hdrs = [
        "message.h",
        "notation.h",
    ],
    deps = [
        "//api/variants",
        "//engine:game_state",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "engine",
    srcs = [
        "engine.cc",
        "level.cc",
    ],
    hdrs = [
        "engine.h",
        "level.h",
    ],
    deps = [
        ":protocol",
        "//api:book",
        "//api/play:computer_player",
        "//engine/record:lexer",
        "//platform:folder_store",
        "//search:types",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "client",
    srcs = [
        "client.cc",
    ],
    hdrs = [
        "client.h",
    ],
    deps = [
        ":protocol",
        "//api/play:computer_player",
        "//platform:child_process",
        "@com_google_absl//absl/functional:function_ref",
        "@com_google_absl//absl/strings:str_format",
    ],
)
