# Keeps programs that were written against a release working. The project's own code uses none of it.
package(default_visibility = ["//visibility:public"])

# Released headers, under their old paths. Every released label leads here through //engine/base.
cc_library(
    name = "headers",
    hdrs = glob(["include/**"]),
    strip_include_prefix = "include",
)
