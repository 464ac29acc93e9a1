package(default_visibility = ["//api:clients"])

cc_library(
    name = "records",
    srcs = ["filed_game.cc"],
    hdrs = ["filed_game.h"],
    deps = [
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:text",
        "//engine/record",
        "//engine/record:pdn",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
