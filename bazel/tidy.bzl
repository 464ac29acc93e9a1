"""Runs clang-tidy on each source file, and the project headers it includes, as a cached action."""

load("@crownhead_compiler//:path.bzl", CLANG = "PATH")

def _tidy_impl(target, ctx):
    if CcInfo not in target or target.label.workspace_name:
        return []
    cc = target[CcInfo].compilation_context
    flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + getattr(ctx.rule.attr, "copts", [])
    flags += ["-D" + name for name in cc.defines.to_list() + ["CROWNHEAD_PORTABLE_SEARCH"]]
    flags += ["-iquote" + path for path in cc.quote_includes.to_list()]
    flags += ["-I" + path for path in cc.includes.to_list()]
    flags += ["-isystem" + path for path in cc.system_includes.to_list()]
    config = ctx.file._config
    stamps = []
    for src in getattr(ctx.rule.files, "srcs", []):
        if src.extension != "cc" or not src.is_source:
            continue
        stamp = ctx.actions.declare_file("%s.tidy/%s" % (target.label.name, src.short_path))
        ctx.actions.run_shell(
            inputs = depset([src, config], transitive = [cc.headers]),
            outputs = [stamp],
            arguments = [stamp.path, CLANG, "--tidy", "--quiet", "--config-file=" + config.path, src.path, "--"] + flags,
            command = 'stamp=$1; shift; "$@" && touch "$stamp"',
            use_default_shell_env = True,
            mnemonic = "ClangTidy",
        )
        stamps.append(stamp)
    return [OutputGroupInfo(tidy = depset(stamps))]

tidy = aspect(
    implementation = _tidy_impl,
    attrs = {"_config": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
    fragments = ["cpp"],
)
