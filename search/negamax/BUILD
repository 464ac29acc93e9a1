package(default_visibility = ["//search:clients"])

cc_library(
    name = "negamax",
    hdrs = [
        "move_order.h",
        "negamax.h",
        "path.h",
        "proof_ledger.h",
        "prover.h",
        "root_search.h",
        "tree_search.h",
        "tuning.h",
    ],
    linkopts = ["-pthread"],
    deps = [
        "//engine:cpu",
        "//engine:game",
        "//eval:evaluator",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
    ],
)
