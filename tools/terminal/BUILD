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
        "wording.cc",
    ],
    hdrs = [
        "board_printer.h",
        "wording.h",
    ],
    deps = [
        "//engine:game_state",
        "//engine:notation",
        "//engine:text",
        "//search:types",
        "//search/facade",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "endings",
    srcs = ["endings.cc"],
    hdrs = ["endings.h"],
)
