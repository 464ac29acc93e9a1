package(default_visibility = ["//api:clients"])

cc_library(name = "explore")
