load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "super_tables_test",
    deps = [
        "//api/play:computer_player",
        "//api/variants",
        "//engine/super_checkers:notation",
        "//platform:folder_store",
        "//search/super_tables:solver",
        "//search/tablebase:built_in",
    ],
)
