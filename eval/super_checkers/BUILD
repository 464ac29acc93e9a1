cc_library(
    name = "network",
    srcs = ["network.cc"],
    hdrs = [
        "features.h",
        "network.h",
        "roads.h",
    ],
    # The weights are one flat list.
    copts = ["-Wno-missing-braces"],
    textual_hdrs = [
        "partners.weights",
        "solo.weights",
    ],
    visibility = ["//eval:clients"],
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
    visibility = ["//eval:clients"],
    deps = [
        ":network",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
