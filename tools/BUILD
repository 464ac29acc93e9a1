# What people run. Only this layer prints or exits.
package_group(
    name = "clients",
    packages = [
        "//compat/...",
        "//platform/...",
        "//tests/...",
        "//tools/...",
    ],
)

cc_library(
    name = "journal",
    srcs = ["journal.cc"],
    hdrs = [
        "journal.h",
        "shard.h",
    ],
    visibility = [":clients"],
    deps = [
        "//engine/base:errors",
        "//engine/base:text",
        "//platform:files",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "markup",
    srcs = ["markup.cc"],
    hdrs = ["markup.h"],
    visibility = [":clients"],
    deps = [
        "@boost",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "version",
    hdrs = ["version.h"],
    visibility = [":clients"],
)
