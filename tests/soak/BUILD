load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "soak",
    testonly = True,
    srcs = ["soak.cc"],
    hdrs = ["soak.h"],
    deps = [
        "//api/variants",
        "//engine/base:errors",
        "@com_google_absl//absl/random:distributions",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/strings",
    ],
)

cc_binary(
    name = "soak_main",
    testonly = True,
    srcs = ["soak_main.cc"],
    deps = [
        ":soak",
        "@com_google_absl//absl/strings",
    ],
)

unit_test(
    name = "soak_test",
    tags = ["threads"],
    deps = [":soak"],
)
