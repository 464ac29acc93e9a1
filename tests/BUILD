cc_library(
    name = "support",
    testonly = True,
    hdrs = [
        "folders.h",
        "support.h",
    ],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//engine:game",
        "//engine:notation",
        "//engine/base:text",
        "//engine/record:lexer",
        "@com_google_absl//absl/status",
        "@com_google_absl//absl/status:statusor",
        "@com_google_googletest//:gtest",
    ],
)
