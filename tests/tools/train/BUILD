load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "checkers_test",
    deps = [
        "//engine/checkers:game",
        "//search:types",
        "//tools/train",
    ],
)

unit_test(
    name = "super_test",
    deps = [
        "//engine/super_checkers:game",
        "//eval/super_checkers:weights_file",
        "//search/super_tables:library",
        "//tools/train",
    ],
)
