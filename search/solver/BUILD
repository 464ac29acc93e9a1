package(default_visibility = ["//search:clients"])

cc_library(
    name = "solver",
    hdrs = [
        "census.h",
        "look_up.h",
        "solution.h",
    ],
    deps = [
        "//engine:game",
        "//search:types",
    ],
)
