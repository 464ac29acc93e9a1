load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "server_test",
    tags = ["threads"],
    deps = [
        "//api/routes",
        "//tools/web:server",
        "@com_google_absl//absl/strings",
        "@httplib",
        "@nlohmann_json//:json",
    ],
)
