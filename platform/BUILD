# All that depends on the operating system. posix/ and windows/ each implement these headers.
package(default_visibility = ["//tools:clients"])

SOURCES = {
    name: select({
        "@platforms//os:windows": [
            "windows/%s.cc" % name,
            "windows/win32.h",
        ],
        "//conditions:default": ["posix/%s.cc" % name],
    })
    for name in [
        "child_process",
        "data_folder",
        "files",
        "interrupt",
        "system",
    ]
}

cc_library(
    name = "child_process",
    srcs = ["child_process.cc"] + SOURCES["child_process"],
    hdrs = ["child_process.h"],
    deps = [
        ":files",
        "//engine/base:errors",
        "@boost",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "signals",
    srcs = ["fatal_errors.cc"] + SOURCES["interrupt"],
    hdrs = [
        "fatal_errors.h",
        "interrupt.h",
    ],
    linkopts = ["-pthread"],
    deps = [":files"],
)

cc_library(
    name = "system",
    srcs = SOURCES["system"],
    hdrs = ["system.h"],
    linkopts = select({
        "@platforms//os:windows": ["-lws2_32"],
        "//conditions:default": [],
    }),
)

cc_library(
    name = "files",
    srcs = ["files.cc"] + SOURCES["files"],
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
    srcs = SOURCES["data_folder"],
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
