load("//bazel:embed.bzl", "cc_embedded_files")

# Endgame tables for the checkers games.
package(default_visibility = ["//search:clients"])

cc_library(
    name = "index",
    srcs = ["material.cc"],
    hdrs = [
        "combinations.h",
        "material.h",
        "slice_index.h",
    ],
    deps = [
        "//engine/base:cpu",
        "//engine/checkers:game",
    ],
)

cc_library(
    name = "library",
    srcs = [
        "block_codec.cc",
        "library.cc",
        "page_cache.cc",
        "prober.cc",
        "table_file.cc",
    ],
    hdrs = [
        "block_codec.h",
        "informed_evaluator.h",
        "left_out.h",
        "library.h",
        "page_cache.h",
        "prober.h",
        "table_file.h",
        "value.h",
    ],
    deps = [
        ":index",
        "//engine/base:bytes",
        "//engine/base:errors",
        "//engine/base:parallel",
        "//engine/base:text",
        "//eval:evaluator",
        "//platform:files",
        "//search:transposition_table",
        "//search:types",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@zstd",
    ],
)

cc_library(
    name = "job",
    srcs = [
        "group_solver.h",
        "job.cc",
        "slice_solver.cc",
        "slice_verifier.cc",
    ],
    hdrs = [
        "job.h",
        "slice_work.h",
        "table_game.h",
    ],
    deps = [
        ":library",
        "//engine/base:errors",
        "//engine/base:parallel",
        "//engine/base:text",
        "//engine/checkers:notation",
        "//platform:files",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_binary(
    name = "built_in_main",
    srcs = [
        "built_in.h",
        "built_in_main.cc",
    ],
    visibility = ["//visibility:private"],
    deps = [":job"],
)

cc_embedded_files(
    name = "built_in",
    function = "crownhead::tablebase::BuiltInTables",
    generator = ":built_in_main",
    hdr = "built_in.h",
    deps = [":library"],
)
