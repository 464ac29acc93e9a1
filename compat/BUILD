# Keeps programs that were written against a release working. The project's own code uses none of it.
package(default_visibility = ["//visibility:public"])

# Released headers, under their old paths. Every released label leads here through //engine/base.
cc_library(
    name = "headers",
    hdrs = glob(["include/**"]),
    strip_include_prefix = "include",
)

# The released ways to name a folder of tables. The libraries themselves know no paths.
cc_library(
    name = "folders",
    srcs = ["folders.cc"],
    deps = [
        "//platform:folder_store",
        "//search/tablebase:library",
    ],
)

# What the aliases in the root package stand for.
[
    cc_library(
        name = name,
        deps = [
            target,
            ":folders",
        ],
    )
    for name, target in {
        "checkers_search": "//search/negamax:checkers_search",
        "computer_player": "//api/play:computer_player",
        "facade": "//api/variants",
        "filed_game": "//api/records",
        "review": "//api/review",
    }.items()
]
