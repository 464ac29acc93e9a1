# All that depends on the operating system.
package(default_visibility = ["//tools:clients"])

cc_library(
    name = "child_process",
    srcs = ["child_process.cc"],
    hdrs = ["child_process.h"],
    deps = [
        ":files",
        "@boost",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "signals",
    srcs = [
        "fatal_errors.cc",
        "interrupt.cc",
    ],
    hdrs = [
        "fatal_errors.h",
        "interrupt.h",
    ],
    linkopts = ["-pthread"],
    deps = [":files"],
)

cc_library(
    name = "system",
    srcs = ["system.cc"],
    hdrs = ["system.h"],
)

cc_library(
    name = "files",
    srcs = ["files.cc"],
    hdrs = ["files.h"],
    visibility = ["//visibility:public"],
    deps = [
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "data_folder",
    hdrs = ["data_folder.h"],
)

cc_library(
    name = "folder_store",
    srcs = ["folder_store.cc"],
    hdrs = ["folder_store.h"],
    visibility = ["//visibility:public"],
    deps = [
        ":files",
        "//engine/base:store",
        "//engine/base:text",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "zeroed_memory",
    srcs = ["zeroed_memory.cc"],
    hdrs = ["zeroed_memory.h"],
    visibility = ["//search:clients"],
)
