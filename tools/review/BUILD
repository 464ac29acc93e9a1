package(default_visibility = ["//tools:clients"])

cc_library(
    name = "reports",
    srcs = [
        "diagram.cc",
        "diagram.h",
        "html_report.cc",
        "roster.cc",
        "text_report.cc",
    ],
    hdrs = [
        "reports.h",
        "roster.h",
    ],
    deps = [
        "//api/records",
        "//api/review",
        "//api/review:reports",
        "//engine:game_state",
        "//engine/base:text",
        "//tools:markup",
        "//tools/resources",
        "//tools/terminal:printing",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "review_pool",
    srcs = ["review_pool.cc"],
    hdrs = ["review_pool.h"],
    deps = [
        "//api/records",
        "//api/review",
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:parallel",
    ],
)
