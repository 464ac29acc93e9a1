# The engine as WebAssembly, for the page with no server. Build with --config=web.
package(default_visibility = ["//tools:clients"])

exports_files(["host.js"])

cc_library(
    name = "host",
    srcs = ["host.cc"],
    hdrs = ["host.h"],
    linkopts = [
        # One file, which asks its host for no more than host.js gives.
        "-sSTANDALONE_WASM",
        "--no-entry",
        "-sALLOW_MEMORY_GROWTH",
        "-sINITIAL_HEAP=1MB",
        "-sMAXIMUM_MEMORY=256MB",
        "-sSTACK_SIZE=2MB",
        "-Oz",
    ],
    target_compatible_with = ["//bazel/ports:wasm"],
    deps = [
        "//api:json",
        "//eval/checkers:embedded_weights",
        "//eval/super_checkers:embedded_weights",
        "//search/book:embedded_books",
        "//search/tablebase:built_in",
        "@nlohmann_json//:json",
    ],
    alwayslink = True,
)

cc_binary(
    name = "engine",
    srcs = ["engine.cc"],
    deps = [
        ":host",
        "//api/routes",
        "//engine/base:errors",
        "//engine/base:text",
        "//search/tablebase/build",
    ],
)

cc_binary(
    name = "bench",
    srcs = ["bench.cc"],
    deps = [
        ":host",
        "//engine/base:errors",
        "//tools/benchmarks:suite",
    ],
)

# What the other platforms have built in.
genrule(
    name = "tables",
    outs = ["tables.tar"],
    cmd = "cp $(location //search/tablebase:built_in_files) $@",
    tags = ["manual"],
    tools = ["//search/tablebase:built_in_files"],
)
