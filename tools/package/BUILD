load("@crownhead_compiler//:path.bzl", "ICU_PREFIX", "PORTS", "PREFIX")

# The program with its man page and completions, as people install it. Build with --config=release.

config_setting(
    name = "arm",
    constraint_values = [
        "//bazel/ports:cross",
        "@platforms//cpu:aarch64",
    ],
)

genrule(
    name = "notices",
    outs = ["NOTICES.txt"],
    cmd = "$(location notices.sh) " + select({
        ":arm": "arm",
        "//bazel/ports:wasm": "web",
        "@platforms//os:windows": "windows",
        "//conditions:default": "linux",
    }) + " '%s' '%s' '%s' >$@" % (PREFIX, ICU_PREFIX, PORTS),
    tools = ["notices.sh"],
)

[
    genrule(
        name = name,
        srcs = [
            ":notices",
            "//:LICENSE",
            "//tools/cli:crownhead",
        ],
        outs = [file],
        cmd = "STRIP=$(STRIP) $(location pack.sh) $(location //tools/cli:crownhead) $(location //:LICENSE) $(location :notices) $@",
        tags = tags,
        toolchains = ["@bazel_tools//tools/cpp:current_cc_toolchain"],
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
