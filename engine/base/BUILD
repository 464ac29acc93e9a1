# What any program needs. It knows no game.
package(default_visibility = ["//visibility:public"])

cc_library(
    name = "bytes",
    hdrs = ["bytes.h"],
)

cc_library(
    name = "cpu",
    hdrs = ["cpu.h"],
)

cc_library(
    name = "errors",
    hdrs = ["errors.h"],
    deps = [
        "//compat:headers",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "text",
    srcs = ["text.cc"],
    hdrs = ["text.h"],
    deps = [
        "//compat:headers",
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
    name = "parallel",
    hdrs = ["parallel.h"],
    linkopts = ["-pthread"],
)
