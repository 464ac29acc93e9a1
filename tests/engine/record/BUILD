load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "pdn_test",
    deps = [
        "//engine/record:pdn",
        "//search/facade:filed_game",
        "@com_google_absl//absl/strings",
    ],
)
