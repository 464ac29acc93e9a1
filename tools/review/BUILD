package(default_visibility = ["//tools:clients"])

cc_library(
    name = "reports",
    srcs = [
        "commentary.cc",
        "commentary.h",
        "diagram.cc",
        "diagram.h",
        "html_report.cc",
        "json_report.cc",
        "pdn_report.cc",
        "text_report.cc",
    ],
    hdrs = ["reports.h"],
    deps = [
        "//engine:game_state",
        "//engine:text",
        "//search/facade:filed_game",
        "//search/review",
        "//tools/json",
        "//tools/terminal:printing",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@nlohmann_json//:json",
    ],
)

cc_library(
    name = "review_pool",
    srcs = ["review_pool.cc"],
    hdrs = ["review_pool.h"],
    deps = [
        "//engine:errors",
        "//search:parallel",
        "//search/facade",
        "//search/facade:filed_game",
        "//search/review",
    ],
)
