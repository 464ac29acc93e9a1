package(default_visibility = ["//api:clients"])

cc_library(
    name = "explore",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    deps = [
        "//api:book",
        "//api:json",
        "//api:wording",
        "//api/records",
        "//api/review",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
    ],
)
