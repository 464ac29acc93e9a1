cc_library(
    name = "negamax",
    hdrs = [
        "baseline.h",
        "ending_search.h",
        "negamax.h",
        "reduction.h",
        "tuning.h",
    ],
    visibility = ["//search:clients"],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
        "//eval:evaluator",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
        "//search/tree",
    ],
)

cc_library(
    name = "checkers_search",
    srcs = ["checkers_search.cc"],
    hdrs = ["checkers_search.h"],
    visibility = ["//search:clients"],
    deps = [
        ":negamax",
        "//engine/checkers:game",
        "//eval/checkers:evaluator",
        "//search/proof",
        "//search/tablebase:library",
    ],
)
