cc_library(
    name = "practice",
    srcs = [
        "progress_file.cc",
        "session.cc",
    ],
    hdrs = [
        "progress_file.h",
        "session.h",
    ],
    visibility = ["//tools:clients"],
    deps = [
        "//api:json",
        "//api:wording",
        "//api/play:advice",
        "//api/study",
        "//engine/base:errors",
        "//engine/base:line_reader",
        "//engine/base:text",
        "//platform:files",
        "//tools/play:terminal_game",
        "//tools/terminal:console",
        "//tools/terminal:printing",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@nlohmann_json//:json",
    ],
)
