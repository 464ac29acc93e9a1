load("//tests:defs.bzl", "unit_test")

filegroup(
    name = "format1",
    srcs = glob(["format1/*"]),
    visibility = ["//tests:__subpackages__"],
)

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
        "//platform:folder_store",
        "//search/tablebase:built_in",
        "//search/tablebase/build",
    ],
)

unit_test(
    name = "storage_test",
    data = [":format1"],
    tags = ["threads"],
    deps = [
        "//engine/checkers:notation",
        "//platform:files",
        "//platform:folder_store",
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
