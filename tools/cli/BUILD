package(default_visibility = ["//tools:clients"])

cc_binary(
    name = "crownhead",
    srcs = ["main.cc"],
    linkopts = select({
        # As much stack as Linux gives.
        "@platforms//os:windows": ["-Wl,--stack,8388608"],
        "//conditions:default": [],
    }),
    visibility = ["//visibility:public"],
    deps = [
        ":program",
        "//platform:signals",
        "//platform:system",
        "//tools/terminal:console",
    ],
)

cc_library(
    name = "program",
    srcs = [
        "parser.cc",
        "program.cc",
    ],
    hdrs = [
        "parser.h",
        "program.h",
    ],
    deps = [
        ":arguments",
        ":common_flags",
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:text",
        "//tools/cli/commands",
        "@cli11",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "arguments",
    srcs = ["arguments.cc"],
    hdrs = [
        "arguments.h",
        "command.h",
    ],
    deps = [
        "//engine/base:errors",
        "//engine/base:text",
        "//tools:version",
        "//tools/terminal:console",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/time",
    ],
)

cc_library(
    name = "common_flags",
    srcs = [
        "common_flags.cc",
        "game_files.cc",
        "positions.cc",
    ],
    hdrs = [
        "common_flags.h",
        "game_files.h",
        "positions.h",
    ],
    deps = [
        ":arguments",
        "//api:book",
        "//api:json",
        "//api/play:computer_player",
        "//api/records",
        "//api/variants",
        "//engine:game_state",
        "//engine/base:cpu",
        "//engine/base:errors",
        "//engine/base:line_reader",
        "//engine/base:text",
        "//engine/record:pdn",
        "//platform:data_folder",
        "//platform:files",
        "//platform:folder_store",
        "//platform:system",
        "//search:types",
        "//tools:journal",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
    ],
)
