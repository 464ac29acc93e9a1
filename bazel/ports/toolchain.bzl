"""The compilers for other platforms, which bazel/ports.sh installs."""

load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "artifact_name_pattern", "tool_path")
load("@crownhead_compiler//:path.bzl", "PORTS", "PORT_PREFIXES", "PREFIX")

def _config_impl(ctx):
    tools = {name: "/bin/false" for name in ["cpp", "gcov", "ld", "nm", "objdump", "strip"]}
    tools.update(gcc = "%s/%s/cc" % (PORTS, ctx.attr.port), ar = "%s/%s/ar" % (PORTS, ctx.attr.port))
    return cc_common.create_cc_toolchain_config_info(
        ctx = ctx,
        toolchain_identifier = ctx.attr.port,
        target_system_name = ctx.attr.port,
        target_cpu = ctx.attr.port,
        target_libc = "unknown",
        compiler = "clang",
        tool_paths = [tool_path(name = name, path = path) for name, path in tools.items()],
        # Not the whole cache: Bazel builds there, and would not see the project's headers change.
        cxx_builtin_include_directories = [PORTS, PREFIX] + PORT_PREFIXES.split(":"),
        artifact_name_patterns = [artifact_name_pattern("executable", "", ctx.attr.extension)],
    )

_config = rule(
    implementation = _config_impl,
    attrs = {"extension": attr.string(), "port": attr.string()},
)

def port(name, constraints, extension = ""):
    """A platform, and the toolchain that builds for it.

    Args:
      name: The platform's, and its folder's among the installed compilers.
      constraints: Its system and processor.
      extension: What its programs' names end in.
    """
    constraints = constraints + [":cross"]
    native.platform(name = name, constraint_values = constraints)
    _config(name = name + "_config", port = name, extension = extension, tags = ["manual"])
    native.cc_toolchain(
        name = name + "_cc",
        toolchain_config = name + "_config",
        tags = ["manual"],
        **{kind + "_files": ":nothing" for kind in ["all", "compiler", "dwp", "linker", "objcopy", "strip"]}
    )
    native.toolchain(
        name = name + "_toolchain",
        target_compatible_with = constraints,
        toolchain = name + "_cc",
        toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
    )
