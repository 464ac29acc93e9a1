# An engine for CheckerBoard. All but the DLL itself builds, and is tested, on any system.
package(default_visibility = ["//tools:clients"])

cc_library(
    name = "engine",
    srcs = [
        "board.cc",
        "engine.cc",
        "settings.cc",
    ],
    hdrs = [
        "board.h",
        "engine.h",
        "settings.h",
    ],
    deps = [
        "//api:book",
        "//api:wording",
        "//api/play:computer_player",
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:line_reader",
        "//engine/base:text",
        "//engine/record:lexer",
        "//platform:files",
        "//platform:folder_store",
        "//platform:system",
        "//search:types",
        "//tools:version",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_binary(
    name = "crownhead64.dll",
    srcs = ["dll.cc"],
    linkshared = True,
    target_compatible_with = ["@platforms//os:windows"],
    deps = [
        ":engine",
        "//platform:data_folder",
    ],
)
