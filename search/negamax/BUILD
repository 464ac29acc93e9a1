cc_library(
    name = "negamax",
    hdrs = [
        "ending_search.h",
        "negamax.h",
        "tuning.h",
    ],
    visibility = ["//search:clients"],
    deps = [
        "//engine:cpu",
        "//engine:game",
        "//eval:evaluator",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
        "//search/tree",
    ],
)
