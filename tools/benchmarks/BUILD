package(default_visibility = ["//tools:clients"])

cc_library(
    name = "suite",
    srcs = ["suite.cc"],
    hdrs = ["suite.h"],
    deps = [
        "//api/variants",
        "//engine:game_state",
        "//engine/base:errors",
        "//search:types",
        "@com_google_absl//absl/status:statusor",
    ],
)

cc_library(
    name = "bench_run",
    srcs = [
        "bench_json.cc",
        "bench_run.cc",
        "depth_plot.cc",
    ],
    hdrs = [
        "bench_json.h",
        "bench_run.h",
        "depth_plot.h",
    ],
    deps = [
        ":suite",
        "//api:json",
        "//api/variants",
        "//engine/base:cpu",
        "//engine/base:errors",
        "//engine/base:line_reader",
        "//tools:markup",
        "//tools/terminal:printing",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@nlohmann_json//:json",
    ],
)

cc_binary(
    name = "engine_benchmark",
    srcs = ["engine_benchmark.cc"],
    deps = [
        ":suite",
        "//api/variants",
        "//engine:perft",
        "//engine/base:cpu",
        "//engine/checkers:game",
        "//engine/super_checkers:notation",
        "//engine/tictactoe:game",
        "//eval/checkers:handwritten",
        "//search:transposition_table",
        "//search/solver",
        "@com_github_google_benchmark//:benchmark_main",
    ],
)

cc_binary(
    name = "tablebase_benchmark",
    srcs = ["tablebase_benchmark.cc"],
    deps = [
        "//platform:folder_store",
        "//search/tablebase:built_in",
        "//search/tablebase/build",
        "@com_github_google_benchmark//:benchmark_main",
    ],
)

cc_binary(
    name = "review_soundness",
    srcs = ["review_soundness.cc"],
    deps = [
        "//api/play:computer_player",
        "//api/records",
        "//api/review",
        "//platform:folder_store",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)

cc_binary(
    name = "review_stability",
    srcs = ["review_stability.cc"],
    deps = [
        "//api/records",
        "//api/review",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
    ],
)
