# The program with its man page and completions, as people install it. Build with --config=release.

[
    genrule(
        name = name,
        srcs = [
            "//:LICENSE",
            "//tools/cli:crownhead",
        ],
        outs = [file],
        cmd = "$(location pack.sh) $(location //tools/cli:crownhead) $(location //:LICENSE) $@",
        tags = tags,
        tools = ["pack.sh"],
        visibility = ["//visibility:public"],
    )
    for name, file, tags in [
        ("tarball", "crownhead.tar.gz", []),
        # It needs dpkg-deb, which not every system has.
        (
            "deb",
            "crownhead.deb",
            ["manual"],
        ),
    ]
]
