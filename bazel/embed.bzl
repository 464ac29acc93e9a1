"""Makes files part of the program."""

def cc_embedded_files(name, hdr, function, files = [], folder = "", generator = None, deps = []):
    """A library that defines `function`, which `hdr` declares to return a span of EmbeddedFile.

    In WebAssembly the function is left for the host to define, so that the files can load later.

    Args:
      name: The library's.
      hdr: A header in this package.
      function: Its full name, with the namespaces.
      files: What to embed.
      folder: Where in this package their names start from.
      generator: Or else a program that writes the files, in the folder that it is given. They are
        also the target NAME_files, as a tar archive.
      deps: What else `hdr` needs.
    """
    embed = "$(location //bazel:embed.sh) %s/%s %s" % (native.package_name(), hdr, function)
    if generator:
        native.genrule(
            name = name + "_files",
            outs = [name + ".tar"],
            cmd = "$(location %s) $@.files && tar -C $@.files --sort=name --mtime=@0 -cf $@ . && rm -r $@.files" % generator,
            tools = [generator],
        )
    native.genrule(
        name = name + "_source",
        srcs = files,
        outs = [name + ".cc"],
        cmd = "%s %s $(SRCS) >$@" % (embed, (native.package_name() + "/" + folder).rstrip("/")) if files else "mkdir $@.files && tar -C $@.files -xmf $(location %s_files) && %s $@.files $@.files/* >$@ && rm -r $@.files" % (name, embed),
        # As a tool, the archive is made once for all configurations.
        tools = ["//bazel:embed.sh"] + ([name + "_files"] if generator else []),
    )
    native.cc_library(
        name = name,
        srcs = select({"//bazel/ports:wasm": [], "//conditions:default": [name + ".cc"]}),
        hdrs = [hdr],
        deps = ["//engine/base:bytes"] + deps,
    )
