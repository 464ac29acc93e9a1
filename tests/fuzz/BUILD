load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "targets",
    testonly = True,
    srcs = ["targets.cc"],
    hdrs = ["targets.h"],
    deps = [
        "//api:book",
        "//api/play:auto_level",
        "//api/play:saved_game",
        "//api/records",
        "//api/routes",
        "//api/study",
        "//engine/base:bytes",
        "//engine/base:line_reader",
        "//engine/base:text",
        "//engine/record:pdn",
        "//eval:binary_weights",
        "//eval/super_checkers:weights_file",
        "//tools/checkerboard:engine",
        "//tools/hub:engine",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
    ],
)

unit_test(
    name = "mutation_test",
    deps = [":targets"],
)

# A library, so that every build compiles and lints it.
cc_library(
    name = "entry",
    testonly = True,
    srcs = ["fuzzer.cc"],
    deps = [":targets"],
    alwayslink = True,
)

cc_binary(
    name = "fuzzer",
    testonly = True,
    linkopts = ["-fsanitize=fuzzer"],
    tags = ["manual"],
    deps = [":entry"],
)
