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
    srcs = [
        "route_text.cc",
        "text.cc",
    ],
    hdrs = [
        "route_text.h",
        "text.h",
    ],
    deps = [
        ":errors",
        "//compat:headers",
        "@com_google_absl//absl/functional:function_ref",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@crownhead_encodings//:encodings",
    ],
)

cc_library(
    name = "line_reader",
    srcs = [
        "decoder.cc",
        "line_reader.cc",
    ] + select({
        "@platforms//os:windows": ["decoder_icu.cc"],
        "//conditions:default": ["decoder_iconv.cc"],
    }),
    hdrs = [
        "decoder.h",
        "line_reader.h",
    ],
    deps = [
        ":errors",
        ":text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@crownhead_encodings//:encodings",
    ],
)

cc_library(
    name = "ordering",
    hdrs = ["ordering.h"],
)

cc_library(
    name = "parallel",
    hdrs = ["parallel.h"],
    linkopts = ["-pthread"],
)

cc_library(
    name = "store",
    hdrs = ["store.h"],
    deps = [
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "strong_int",
    hdrs = ["strong_int.h"],
)
