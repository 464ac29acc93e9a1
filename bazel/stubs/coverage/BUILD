# Bazel 4 makes every test depend on these, though only `bazel coverage` runs them.
package(default_visibility = ["//visibility:public"])

filegroup(name = "coverage_report_generator")

filegroup(name = "lcov_merger")
