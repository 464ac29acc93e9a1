package(default_visibility = ["//api:clients"])

cc_library(
    name = "records",
    srcs = [
        "dialects.cc",
        "dialects.h",
        "filed_game.cc",
        "game_file.cc",
    ],
    hdrs = [
        "filed_game.h",
        "game_file.h",
    ],
    deps = [
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:line_reader",
        "//engine/base:text",
        "//engine/record",
        "//engine/record:pdn",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
