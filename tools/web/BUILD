load("//bazel:embed.bzl", "cc_embedded_files")

package(default_visibility = ["//tools:clients"])

cc_embedded_files(
    name = "page",
    files = glob(["page/**"]),
    folder = "page",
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
        "gate.h",
        "guard.h",
        "server.h",
    ],
    deps = [
        ":page",
        "//api/routes",
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:text",
        "//platform:system",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@httplib",
        "@nlohmann_json//:json",
    ],
)
