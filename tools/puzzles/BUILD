cc_binary(
    name = "find_puzzles",
    srcs = ["find_puzzles.cc"],
    deps = [
        "//api/play:computer_player",
        "//api/play:material",
        "//api/records",
        "//api/study",
        "//platform:folder_store",
        "@com_google_absl//absl/strings",
    ],
)
