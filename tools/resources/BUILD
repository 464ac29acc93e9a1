load("//bazel:embed.bzl", "cc_embedded_files")

package(default_visibility = ["//tools:clients"])

cc_embedded_files(
    name = "resources",
    files = [
        "completion.bash",
        "completion.zsh",
        "manual.roff",
        "review.css",
    ],
    function = "crownhead::Resources",
    hdr = "resources.h",
)
