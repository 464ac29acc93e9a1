package(default_visibility = ["//eval:clients"])

cc_library(
    name = "handwritten",
    hdrs = ["handwritten.h"],
    deps = [
        "//engine:cpu",
        "//engine/checkers:game",
        "//eval:evaluator",
    ],
)
