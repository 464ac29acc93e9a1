# The parts that every tree search is made of.

cc_library(
    name = "tree",
    hdrs = [
        "deepening.h",
        "move_order.h",
        "path.h",
        "proof_ledger.h",
        "prover.h",
        "root_search.h",
        "shared_state.h",
        "tablebase_probe.h",
        "time_management.h",
        "transposition_probe.h",
        "tuning.h",
    ],
    visibility = ["//search:clients"],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
        "//engine/base:parallel",
        "//eval:evaluator",
        "//search:budget",
        "//search:transposition_table",
        "//search:types",
    ],
)
