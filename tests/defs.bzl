"""The shape that every C++ test has."""

def unit_test(name, deps, **kwargs):
    """A GoogleTest binary built from <name>.cc.

    Args:
      name: the target, and the stem of its source file.
      deps: what it tests. GoogleTest and //tests:support come as well.
      **kwargs: passed to cc_test. Tag a test "threads" to run it under ThreadSanitizer too.
    """
    native.cc_test(
        name = name,
        srcs = [name + ".cc"],
        deps = deps + ["//tests:support", "@com_google_googletest//:gtest_main"],
        **kwargs
    )
