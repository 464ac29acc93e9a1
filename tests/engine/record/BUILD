load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "pdn_test",
    deps = [
        "//api/records",
        "//engine/record:pdn",
        "@com_google_absl//absl/strings",
    ],
)
