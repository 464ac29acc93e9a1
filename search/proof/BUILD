# The search for a strategy that wins, or never loses, in the 8x8 games.
package(default_visibility = ["//search:clients"])

cc_library(
    name = "goal",
    hdrs = ["goal.h"],
    deps = ["//engine:game"],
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
