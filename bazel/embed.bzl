"""Makes files part of the program."""

def cc_embedded_files(name, hdr, function, files = [], folder = "", generator = None, deps = []):
    """A library that defines `function`, which `hdr` declares to return a span of EmbeddedFile.

    Args:
      name: The library's.
      hdr: A header in this package.
      function: Its full name, with the namespaces.
      files: What to embed.
      folder: Where in this package their names start from.
      generator: Or else a program that writes the files, in the folder that it is given.
      deps: What else `hdr` needs.
    """
    embed = "$(location //bazel:embed.sh) %s/%s %s" % (native.package_name(), hdr, function)
    native.genrule(
        name = name + "_source",
        srcs = files,
        outs = [name + ".cc"],
        cmd = "%s %s $(SRCS) >$@" % (embed, (native.package_name() + "/" + folder).rstrip("/")) if files else "$(location %s) $@.files && %s $@.files $@.files/* >$@ && rm -r $@.files" % (generator, embed),
        tools = ["//bazel:embed.sh"] + ([] if files else [generator]),
    )
    native.cc_library(
        name = name,
        srcs = [name + ".cc"],
        hdrs = [hdr],
        deps = ["//engine/base:bytes"] + deps,
    )
