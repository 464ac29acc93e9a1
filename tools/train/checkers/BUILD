package(default_visibility = ["//tools:clients"])

cc_library(
    name = "examples",
    srcs = [
        "examples.cc",
        "starts.cc",
    ],
    hdrs = [
        "examples.h",
        "starts.h",
    ],
    deps = [
        "//engine:game",
        "//engine/base:errors",
        "//engine/checkers:game",
        "//eval/checkers:handwritten",
        "//eval/checkers:network",
        "//search:types",
        "//tools/train:trainee",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "fitter",
    srcs = [
        "fitter.cc",
        "model.cc",
        "model.h",
    ],
    hdrs = ["fitter.h"],
    deps = [
        ":examples",
        "//eval/checkers:network",
        "//tools/train:trainee",
        "@com_google_absl//absl/random:distributions",
        "@eigen",
    ],
)

cc_library(
    name = "trainee",
    srcs = [
        "self_play.h",
        "trainee.cc",
    ],
    hdrs = ["trainee.h"],
    deps = [
        ":examples",
        ":fitter",
        "//engine:game",
        "//engine/base:errors",
        "//engine/checkers:game",
        "//eval/checkers:weights_file",
        "//platform:folder_store",
        "//search/negamax:checkers_search",
        "//search/tablebase:built_in",
        "//search/tablebase:library",
        "//tools/train:trainee",
        "@com_google_absl//absl/status:statusor",
    ],
)
