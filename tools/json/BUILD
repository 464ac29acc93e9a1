cc_library(
    name = "json",
    srcs = ["json.cc"],
    hdrs = ["json.h"],
    visibility = ["//tools:clients"],
    deps = [
        "//engine:game_state",
        "//engine:notation",
        "//engine/record",
        "//search:types",
        "//search/facade",
        "@nlohmann_json//:json",
    ],
)
