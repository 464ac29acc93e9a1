package(default_visibility = ["//api:clients"])

cc_library(
    name = "routes",
    srcs = [
        "board_routes.cc",
        "file_routes.cc",
        "request.cc",
        "routes.cc",
        "search_routes.cc",
    ],
    hdrs = [
        "board_routes.h",
        "file_routes.h",
        "limits.h",
        "request.h",
        "routes.h",
        "search_routes.h",
    ],
    deps = [
        "//api:json",
        "//api:wording",
        "//api/play:computer_player",
        "//api/play:game_in_progress",
        "//api/records",
        "//api/review",
        "//api/review:reports",
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:text",
        "//engine/record:pdn",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
    ],
)
