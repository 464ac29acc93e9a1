# What people run. Only this layer prints or exits.
package_group(
    name = "clients",
    packages = [
        "//tests/...",
        "//tools/...",
    ],
)

cc_library(
    name = "data_folder",
    hdrs = ["data_folder.h"],
    visibility = [":clients"],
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
        "//engine:errors",
        "//engine:files",
        "//engine:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)
