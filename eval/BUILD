# What a position is worth without looking ahead.
package(default_visibility = [":clients"])

package_group(
    name = "clients",
    packages = [
        "//api/...",
        "//compat/...",
        "//eval/...",
        "//search/...",
        "//tests/...",
        "//tools/...",
    ],
)

cc_library(
    name = "evaluator",
    hdrs = [
        "evaluator.h",
        "exponential.h",
        "memo.h",
    ],
    deps = [
        "//engine:game",
        "//engine/base:cpu",
    ],
)

cc_library(
    name = "binary_weights",
    hdrs = ["binary_weights.h"],
    deps = [
        "//engine/base:bytes",
        "//engine/base:errors",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_library(
    name = "level",
    hdrs = ["level.h"],
    deps = [
        ":evaluator",
        "//engine:game",
    ],
)
