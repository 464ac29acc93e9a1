# Reading from and drawing on a terminal.
package(default_visibility = ["//tools:clients"])

cc_library(
    name = "console",
    srcs = [
        "console.cc",
        "progress_bar.cc",
    ],
    hdrs = [
        "console.h",
        "progress_bar.h",
    ],
    deps = [
        "//platform:system",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@com_google_absl//absl/time",
    ],
)

cc_library(
    name = "printing",
    srcs = [
        "board_printer.cc",
    ],
    hdrs = [
        "board_printer.h",
    ],
    deps = [
        "//api:wording",
        "//api/variants",
        "//engine:game_state",
        "//engine:notation",
        "//engine/base:text",
        "//search:types",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
