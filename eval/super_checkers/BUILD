load("//bazel:embed.bzl", "cc_embedded_files")

package(default_visibility = ["//eval:clients"])

cc_library(
    name = "network",
    srcs = ["network.cc"],
    hdrs = [
        "features.h",
        "network.h",
        "roads.h",
        "softmax.h",
    ],
    # The weights are one flat list.
    copts = ["-Wno-missing-braces"],
    textual_hdrs = [
        "partners.weights",
        "solo.weights",
    ],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
        "//engine/super_checkers:game",
        "//eval:evaluator",
    ],
)

cc_library(
    name = "weights_file",
    srcs = ["weights_file.cc"],
    hdrs = ["weights_file.h"],
    deps = [
        ":board_network",
        ":embedded_weights",
        ":network",
        "//engine/base:errors",
        "//engine/base:text",
        "//eval:binary_weights",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "inputs",
    hdrs = [
        "inputs.h",
        "surroundings.h",
    ],
    deps = [
        "//engine/base:cpu",
        "//engine/super_checkers:game",
    ],
)

cc_library(
    name = "board_network",
    srcs = [
        "board_network.cc",
        "kernels.cc",
    ],
    hdrs = [
        "board_network.h",
        "kernels.h",
    ],
    # Tests search too, and need the loops as vector code.
    copts = ["-O3"],
    deps = [
        ":inputs",
        ":network",
    ],
)

cc_embedded_files(
    name = "embedded_weights",
    files = [
        "super.weights",
        "super-partners.weights",
    ],
    function = "crownhead::super_checkers::EmbeddedWeights",
    hdr = "embedded_weights.h",
)

cc_library(
    name = "evaluator",
    hdrs = ["evaluator.h"],
    deps = [
        ":board_network",
        ":network",
        ":weights_file",
    ],
)
