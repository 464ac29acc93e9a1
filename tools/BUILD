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
