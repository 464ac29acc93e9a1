# Searches for a whole strategy that wins, or never loses.
package(default_visibility = ["//search:clients"])

cc_library(
    name = "goal",
    hdrs = ["goal.h"],
    deps = ["//engine:game"],
)

cc_library(
    name = "closed_set",
    hdrs = ["closed_set.h"],
    deps = [
        ":goal",
        "//search:budget",
    ],
)

cc_library(
    name = "proof",
    srcs = [
        "estimator.cc",
        "graph.cc",
        "strategy_search.cc",
    ],
    hdrs = [
        "estimator.h",
        "graph.h",
        "knowledge.h",
        "strategy_search.h",
        "tuning.h",
    ],
    deps = [
        ":goal",
        "//engine/checkers:game",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
    ],
)
