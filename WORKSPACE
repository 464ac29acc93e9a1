workspace(name = "crownhead")

load("//bazel:deps.bzl", "crownhead_dependencies")

crownhead_dependencies()
