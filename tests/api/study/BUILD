cc_test(
    name = "study_test",
    srcs = [
        "fixture.h",
        "practice_test.cc",
        "proof_test.cc",
    ],
    deps = [
        "//api/study",
        "//search/tablebase/build",
        "//tests:support",
        "//tests/engine/checkers:quiet_walk",
        "@com_google_googletest//:gtest_main",
        "@nlohmann_json//:json",
    ],
)
