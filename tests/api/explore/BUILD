load("//tests:defs.bzl", "unit_test")

unit_test(
    name = "explore_test",
    tags = ["threads"],
    deps = [
        "//platform:files",
        "//tests/tools/cli:user",
        "@nlohmann_json//:json",
    ],
)
