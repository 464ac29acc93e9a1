cc_binary(
    name = "checkerboard_host",
    testonly = True,
    srcs = ["checkerboard_host.cc"],
    target_compatible_with = ["@platforms//os:windows"],
    deps = ["@nlohmann_json//:json"],
)
