"""Makes files part of the program."""

def cc_embedded_files(name, files, hdr, function):
    """A library that defines `function`, which `hdr` declares to return a span of EmbeddedFile.

    Args:
      name: The library's.
      files: What to embed.
      hdr: A header in this package.
      function: Its full name, with the namespaces.
    """
    native.genrule(
        name = name + "_source",
        srcs = files,
        outs = [name + ".cc"],
        cmd = "$(location //bazel:embed.sh) %s/%s %s $(SRCS) >$@" % (native.package_name(), hdr, function),
        tools = ["//bazel:embed.sh"],
    )
    native.cc_library(
        name = name,
        srcs = [name + ".cc"],
        hdrs = [hdr],
        deps = ["//engine:bytes"],
    )
