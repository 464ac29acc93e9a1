# What a user can ask for, with no terminal, socket or path in it.
package(default_visibility = ["//api:clients"])

package_group(
    name = "clients",
    packages = [
        "//",
        "//api/...",
        "//compat/...",
        "//tests/...",
        "//tools/...",
    ],
)

cc_library(
    name = "facade",
    srcs = ["prospects.cc"],
    hdrs = [
        "analyst.h",
        "prospects.h",
        "variant.h",
    ],
    deps = [
        "//engine:game_state",
        "//engine/base:cpu",
        "//engine/base:store",
        "//engine/checkers:ballot",
        "//engine/record",
        "//search:types",
        "//search/proof:goal",
        "//search/solver",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "book",
    srcs = ["book.cc"],
    hdrs = ["book.h"],
    deps = [
        ":facade",
        "//engine/base:errors",
        "//engine/base:text",
        "//search/book:book_file",
        "//search/book:embedded_books",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "book_builder",
    srcs = ["book_builder.cc"],
    hdrs = ["book_builder.h"],
    deps = [
        ":facade",
        "//engine/base:errors",
        "//engine/base:parallel",
        "//search/book:book_file",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "wording",
    srcs = ["wording.cc"],
    hdrs = ["wording.h"],
    deps = [
        ":facade",
        "//engine/base:text",
        "@com_google_absl//absl/functional:function_ref",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_library(
    name = "json",
    srcs = ["json.cc"],
    hdrs = ["json.h"],
    deps = [
        "//api/variants",
        "@nlohmann_json//:json",
    ],
)
