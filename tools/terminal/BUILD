# Reading from and drawing on a terminal.
package(default_visibility = ["//tools:clients"])

cc_library(
    name = "console",
    srcs = [
        "console.cc",
        "interrupt.cc",
        "progress_bar.cc",
    ],
    hdrs = [
        "console.h",
        "interrupt.h",
        "progress_bar.h",
    ],
    deps = [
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

cc_library(
    name = "endings",
    srcs = ["endings.cc"],
    hdrs = ["endings.h"],
)
