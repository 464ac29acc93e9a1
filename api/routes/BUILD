package(default_visibility = ["//api:clients"])

cc_library(
    name = "routes",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    deps = [
        "//api:json",
        "//api:wording",
        "//api/explore",
        "//api/play:advice",
        "//api/play:auto_level",
        "//api/play:ballot",
        "//api/play:computer_player",
        "//api/play:game_in_progress",
        "//api/play:saved_game",
        "//api/records",
        "//api/review",
        "//api/review:reports",
        "//api/variants",
        "//engine/base:errors",
        "//engine/base:text",
        "//engine/record:pdn",
        "@com_google_absl//absl/functional:function_ref",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@nlohmann_json//:json",
    ],
)
