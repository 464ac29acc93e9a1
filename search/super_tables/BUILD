# The endgame tables of Super Checkers. Their files are those of //search/tablebase.
package(default_visibility = ["//search:clients"])

cc_library(
    name = "library",
    srcs = [
        "library.cc",
        "slice.cc",
    ],
    hdrs = [
        "library.h",
        "slice.h",
        "value.h",
    ],
    deps = [
        "//engine/base:bytes",
        "//engine/super_checkers:game",
        "//eval/super_checkers:inputs",
        "//search:types",
        "//search/tablebase:library",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "solver",
    srcs = ["solver.cc"],
    hdrs = ["solver.h"],
    deps = [
        ":library",
        "//engine/base:errors",
        "//engine/base:parallel",
        "//engine/super_checkers:notation",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "informed_evaluator",
    hdrs = ["informed_evaluator.h"],
    deps = [
        ":library",
        "//eval/super_checkers:evaluator",
    ],
)
