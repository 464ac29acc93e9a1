load(":0.1.0/labels.bzl", "LABELS")

cc_test(
    name = "library_test",
    srcs = [
        "0.1.0/headers.h",
        "library_test.cc",
    ],
    data = ["//tests/search/tablebase:format1"],
    deps = LABELS + ["@com_google_googletest//:gtest_main"],
)
