load("//bazel:embed.bzl", "cc_embedded_files")

package(default_visibility = ["//tools:clients"])

cc_library(
    name = "routes",
    srcs = [
        "board_routes.cc",
        "file_routes.cc",
        "request.cc",
        "search_routes.cc",
    ],
    hdrs = [
        "board_routes.h",
        "file_routes.h",
        "limits.h",
        "request.h",
        "search_routes.h",
    ],
    deps = [
        "//engine:errors",
        "//engine:game_state",
        "//engine:text",
        "//engine/record:pdn",
        "//search/facade",
        "//search/facade:computer_player",
        "//search/facade:filed_game",
        "//search/review",
        "//tools/json",
        "//tools/review:reports",
        "//tools/terminal:printing",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
    ],
)

cc_embedded_files(
    name = "page",
    files = glob(["page/*"]),
    function = "crownhead::web::PageFiles",
    hdr = "page.h",
)

cc_library(
    name = "server",
    srcs = [
        "guard.cc",
        "running_task.cc",
        "running_task.h",
        "server.cc",
    ],
    hdrs = [
        "guard.h",
        "server.h",
    ],
    deps = [
        ":page",
        ":routes",
        "//engine:errors",
        "//engine:text",
        "//search/facade",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@httplib",
        "@nlohmann_json//:json",
    ],
)
