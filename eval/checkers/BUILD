load("//bazel:embed.bzl", "cc_embedded_files")

package(default_visibility = ["//eval:clients"])

cc_library(
    name = "handwritten",
    hdrs = ["handwritten.h"],
    deps = [
        "//engine/base:cpu",
        "//engine/checkers:game",
        "//eval:evaluator",
    ],
)

cc_library(
    name = "network",
    srcs = [
        "kernels.cc",
        "kernels.h",
        "kernels_avx2.cc",
        "kernels_neon.cc",
        "kernels_wasm.cc",
        "network.cc",
    ],
    hdrs = ["network.h"],
    # Tests search too, and need the loops as vector code.
    copts = ["-O3"],
    deps = [
        "//engine/base:cpu",
        "//engine/checkers:game",
        "//eval:evaluator",
    ],
)

cc_library(
    name = "evaluator",
    hdrs = ["evaluator.h"],
    deps = [
        ":handwritten",
        ":network",
        "//engine/base:cpu",
        "//engine/checkers:game",
        "//eval:evaluator",
    ],
)

cc_embedded_files(
    name = "embedded_weights",
    files = glob(["*.weights"]),
    function = "crownhead::checkers::EmbeddedWeights",
    hdr = "embedded_weights.h",
)

cc_library(
    name = "weights_file",
    srcs = ["weights_file.cc"],
    hdrs = ["weights_file.h"],
    deps = [
        ":embedded_weights",
        ":network",
        "//engine/base:bytes",
        "//engine/base:errors",
        "//engine/checkers:game",
        "//eval:binary_weights",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
