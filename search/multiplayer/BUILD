cc_library(
    name = "multiplayer",
    hdrs = [
        "maxn.h",
        "monte_carlo.h",
        "multiplayer_search.h",
        "ordering_worker.h",
        "paranoid.h",
        "search_tree.h",
        "tuning.h",
        "worker_base.h",
    ],
    visibility = ["//search:clients"],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
        "//engine/base:ordering",
        "//eval:evaluator",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
        "//search/tree",
    ],
)

cc_library(
    name = "super_checkers_search",
    srcs = ["super_checkers_search.cc"],
    hdrs = ["super_checkers_search.h"],
    visibility = ["//search:clients"],
    deps = [
        ":multiplayer",
        "//engine/super_checkers:game",
        "//search/negamax",
        "//search/super_tables:informed_evaluator",
    ],
)
