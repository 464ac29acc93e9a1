load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "index_test",
    deps = ["//search/tablebase:index"],
)

unit_test(
    name = "values_test",
    data = ["endgame_counts.tsv"],
    shard_count = 2,
    deps = [
        "//platform:files",
        "//search/tablebase:built_in",
        "//search/tablebase:job",
    ],
)

unit_test(
    name = "storage_test",
    data = glob(["format1/*"]),
    tags = ["threads"],
    deps = [
        "//engine/checkers:notation",
        "//platform:files",
        "//search/tablebase:built_in",
    ],
)

unit_test(
    name = "ending_test",
    deps = [
        "//engine/checkers:notation",
        "//eval/checkers:handwritten",
        "//search/negamax",
        "//search/tablebase:built_in",
    ],
)
