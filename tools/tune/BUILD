# Tunes the searches' constants. It needs --config=tune.
cc_binary(
    name = "spsa",
    srcs = ["spsa.cc"],
    deps = [
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:parallel",
        "//search:types",
        "//tools:journal",
        "//tools/match",
        "@com_google_absl//absl/strings",
    ],
)
