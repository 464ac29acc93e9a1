package(default_visibility = ["//api:clients"])

cc_library(
    name = "review",
    srcs = [
        "grading.cc",
        "opening.cc",
        "players.cc",
        "review.cc",
    ],
    hdrs = [
        "grading.h",
        "opening.h",
        "players.h",
        "review.h",
    ],
    deps = [
        "//api:facade",
        "//api/records",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "reports",
    srcs = [
        "commentary.cc",
        "habits.cc",
        "json_report.cc",
        "notes.cc",
        "pdn_report.cc",
    ],
    hdrs = [
        "commentary.h",
        "habits.h",
        "notes.h",
        "reports.h",
    ],
    deps = [
        ":review",
        "//api:json",
        "//api:wording",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@nlohmann_json//:json",
    ],
)
