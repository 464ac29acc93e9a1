load("//tests:defs.bzl", "unit_test")

cc_library(
    name = "games",
    testonly = True,
    hdrs = ["games.h"],
    deps = [
        "//api/records",
        "@com_google_absl//absl/strings",
    ],
)

unit_test(
    name = "pdn_test",
    deps = [
        ":games",
        "//api/records",
        "//engine/record:pdn",
    ],
)

unit_test(
    name = "collections_test",
    deps = [":games"],
)
