# The parts that every tree search is made of.

cc_library(
    name = "tree",
    hdrs = [
        "commons.h",
        "deepening.h",
        "move_order.h",
        "oracle.h",
        "path.h",
        "proof_ledger.h",
        "prover.h",
        "root_search.h",
        "table_access.h",
        "tuning.h",
    ],
    linkopts = ["-pthread"],
    visibility = ["//search:clients"],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
        "//eval:evaluator",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
    ],
)
