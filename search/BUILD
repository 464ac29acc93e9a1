# What to play. The libraries here link only the standard library.
package(default_visibility = [":clients"])

package_group(
    name = "clients",
    packages = [
        "//",
        "//api/...",
        "//compat/...",
        "//search/...",
        "//tests/...",
        "//tools/...",
    ],
)

cc_library(
    name = "types",
    hdrs = [
        "chances.h",
        "clock.h",
        "report.h",
        "request.h",
        "score.h",
        "shares.h",
        "tunable.h",
    ],
    deps = [
        "//engine:game",
        "//engine/base:strong_int",
        "//eval:evaluator",
    ],
)

cc_library(
    name = "budget",
    srcs = ["budget.cc"],
    hdrs = ["budget.h"],
    deps = [":types"],
)

cc_library(
    name = "transposition_table",
    srcs = [
        "transposition_table.cc",
    ],
    hdrs = [
        "transposition_table.h",
    ],
    deps = [
        "//engine/base:cpu",
        "//platform:zeroed_memory",
    ],
)
