package(default_visibility = ["//api:clients"])

# They are small, so unlike the tables they are part of the WebAssembly program too.
genrule(
    name = "puzzle_file",
    srcs = glob(["puzzles/*.pdn"]),
    outs = ["embedded_puzzles.cc"],
    cmd = "$(location //bazel:embed.sh) api/study/puzzle_file.h crownhead::study::PuzzleFiles api/study/puzzles $(SRCS) >$@",
    tools = ["//bazel:embed.sh"],
)

cc_library(
    name = "study",
    srcs = glob(["*.cc"]) + [":puzzle_file"],
    hdrs = glob(["*.h"]),
    deps = [
        "//api:facade",
        "//api:json",
        "//api:wording",
        "//api/play:advice",
        "//api/play:material",
        "//api/records",
        "//api/review",
        "//engine/base:bytes",
        "//engine/base:errors",
        "//engine/base:line_reader",
        "//engine/base:text",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
        "@com_google_absl//absl/strings:str_format",
        "@nlohmann_json//:json",
    ],
)
