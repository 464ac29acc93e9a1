"""Exposes installed libraries under their upstream Bazel labels. Downloads nothing."""

_HEADERS_TARGET = """cc_library(
    name = "headers",
    hdrs = glob(["include/**", "unicode/*.h", "*.h"]),
    includes = ["include"],
    visibility = ["//:__subpackages__"],
)
"""

_LIBRARY_TARGET = """cc_library(
    name = "{name}",
    defines = {defines},
    linkopts = select({{"{cross}": [], "//conditions:default": {linkopts}}}),
    visibility = ["//visibility:public"],
    deps = select({{"{cross}": ["{ported}"], "//conditions:default": ["//:headers"]}}),
)
"""

def _library_target(name, defines, linkopts, source):
    """A library, for which `source` in bazel/ports/sources.BUILD stands in on another platform."""
    return _LIBRARY_TARGET.format(
        name = name,
        defines = defines,
        linkopts = linkopts,
        cross = "@%s//bazel/ports:cross" % Label("//:BUILD").workspace_name,
        ported = "@crownhead_sources//:" + source if source else "//:headers",
    )

def _link_flags(ctx, stem, libdirs):
    """Link flags for lib<stem>, preferring archives. A final * matches many archives."""
    for libdir in libdirs:
        if stem.endswith("*"):
            archives = sorted([
                str(file)
                for file in ctx.path(libdir).readdir()
                if file.basename.startswith("lib" + stem[:-1]) and file.basename.endswith(".a")
            ])
            if archives:
                # One word, so that Bazel never splits the group.
                return [",".join(["-Wl,--start-group"] + archives + ["--end-group"])]
        elif ctx.path("%s/lib%s.a" % (libdir, stem)).exists:
            return ["%s/lib%s.a" % (libdir, stem)]
        elif ctx.path("%s/lib%s.so" % (libdir, stem)).exists:
            # With the pinned toolchain, only tests and benchmarks come to this.
            return ["%s/lib%s.so" % (libdir, stem), "-Wl,-rpath," + libdir]
    return ["-l" + stem]

def _package_flags(ctx, package, libdirs, option):
    """The values of one option, such as -D, in a pkg-config file. Nothing if there is no such file."""
    files = [ctx.path("%s/pkgconfig/%s.pc" % (libdir, package)) for libdir in libdirs]
    lines = [line for file in files if file.exists for line in ctx.read(file).splitlines()]
    words = [word for line in lines if line.startswith(("Cflags:", "Libs:")) for word in line.split(" ")]
    return [word[len(option):] for word in words if word.startswith(option)]

def _prefix(ctx):
    return ctx.os.environ.get("CROWNHEAD_PREFIX", "/usr")

def _bring_headers(ctx, source, destination):
    options = ctx.path(source + "/base/options.h")
    if options.exists and "\n#define ABSL_OPTION_USE_STD_STRING_VIEW 0" in ctx.read(options):
        result = ctx.execute([ctx.path(Label("//bazel:bridge_abseil.sh")), source, destination])
        if result.return_code != 0:
            fail(result.stderr)
    else:
        ctx.symlink(source, destination)

def _installed_library_impl(ctx):
    prefix = _prefix(ctx)
    libdirs = [d for d in [prefix + "/lib/x86_64-linux-gnu", prefix + "/lib"] if ctx.path(d).exists]
    for name in ctx.attr.headers:
        _bring_headers(ctx, prefix + "/include/" + name, "include/" + name.split("/")[-1])
    defines = _package_flags(ctx, ctx.attr.pkg_config, libdirs, "-D")
    packaged = _package_flags(ctx, ctx.attr.pkg_config, libdirs, "-l")
    builds = {"": _HEADERS_TARGET}
    for label, stems in ctx.attr.targets.items():
        package, name = label.split(":")
        linkopts = [flag for stem in stems + packaged for flag in _link_flags(ctx, stem, libdirs)]
        builds[package] = builds.get(package, "") + _library_target(name, defines, linkopts + ["-pthread"], ctx.attr.source)
    for package, text in builds.items():
        ctx.file(package + "/BUILD" if package else "BUILD", text)

_installed_library = repository_rule(
    implementation = _installed_library_impl,
    attrs = {
        "headers": attr.string_list(),
        "pkg_config": attr.string(doc = "For a library that is only a header on some systems."),
        "source": attr.string(),
        "targets": attr.string_list_dict(),
    },
    environ = ["CROWNHEAD_PREFIX"],
    local = True,
)

# conda's compiler searches its own, later ICU and GNU's libiconv before any system folder. So these
# headers stand at the repository's root, where an include in quotes finds them first.
def _encodings_impl(ctx):
    prefix = ctx.os.environ.get("CROWNHEAD_ICU_PREFIX", _prefix(ctx))
    ctx.symlink(prefix + "/include/unicode", "unicode")
    iconv = ctx.path(_prefix(ctx) + "/x86_64-conda-linux-gnu/sysroot/usr/include/iconv.h")
    if iconv.exists:
        ctx.symlink(iconv, "iconv.h")
    libdirs = [prefix + "/lib/x86_64-linux-gnu", prefix + "/lib"]
    linkopts = _link_flags(ctx, "icui18n", libdirs) + _link_flags(ctx, "icuuc", libdirs) + ["-ldl", "-pthread"]
    ctx.file("BUILD", _HEADERS_TARGET + _library_target("encodings", [], linkopts, "icu"))

_encodings = repository_rule(
    implementation = _encodings_impl,
    environ = ["CROWNHEAD_ICU_PREFIX", "CROWNHEAD_PREFIX"],
    local = True,
)

# Where ./bazelw has put things, by the names that path.bzl gives them.
_PLACES = {
    "ICU_PREFIX": "CROWNHEAD_ICU_PREFIX",
    "PATH": "CC",
    "PORTS": "CROWNHEAD_PORTS",
    "PORT_PREFIXES": "CROWNHEAD_PORT_PREFIXES",
    "PREFIX": "CROWNHEAD_PREFIX",
}

def _compiler_impl(ctx):
    places = {name: ctx.os.environ.get(variable, "") for name, variable in _PLACES.items()}
    places["PREFIX"] = _prefix(ctx)
    ctx.file("BUILD", "")
    ctx.file("path.bzl", "".join(["%s = %r\n" % place for place in places.items()]))

_compiler = repository_rule(implementation = _compiler_impl, environ = _PLACES.values(), local = True)

def _sources_impl(ctx):
    for folder in ["abseil", "code_pages", "icu", "libzstd"]:
        ctx.symlink("%s/sources/%s" % (ctx.os.environ["CROWNHEAD_PORTS"], folder), folder)
    ctx.symlink(Label("//bazel/ports:sources.BUILD"), "BUILD")

_sources = repository_rule(implementation = _sources_impl, environ = ["CROWNHEAD_PORTS"], local = True)

_ABSL_LABELS = [
    "absl/container:flat_hash_map",
    "absl/container:flat_hash_set",
    "absl/functional:function_ref",
    "absl/random:distributions",
    "absl/status:status",
    "absl/status:statusor",
    "absl/strings:str_format",
    "absl/strings:strings",
    "absl/time:time",
]

# buildifier: disable=unnamed-macro
def crownhead_dependencies():
    """Declares every external repository."""
    _installed_library(
        name = "com_google_absl",
        headers = ["absl"],
        source = "abseil",
        targets = {label: ["absl_*"] for label in _ABSL_LABELS},
    )
    _installed_library(
        name = "com_google_googletest",
        headers = ["gmock", "gtest"],
        targets = {":gtest": ["gmock", "gtest"], ":gtest_main": ["gmock_main", "gmock", "gtest"]},
    )
    _installed_library(
        name = "com_github_google_benchmark",
        headers = ["benchmark"],
        targets = {":benchmark": ["benchmark"], ":benchmark_main": ["benchmark_main", "benchmark"]},
    )
    _installed_library(name = "nlohmann_json", headers = ["nlohmann"], targets = {":json": []})
    _installed_library(name = "httplib", headers = ["httplib.h"], pkg_config = "cpp-httplib", targets = {":httplib": []})
    _installed_library(name = "cli11", headers = ["CLI"], targets = {":cli11": []})

    # Its 15,000 headers stay where the compiler looks anyway, so that no action has to list them.
    _installed_library(name = "boost", targets = {":boost": []})
    _installed_library(name = "eigen", headers = ["eigen3/Eigen"], targets = {":eigen": []})
    _installed_library(name = "zstd", headers = ["zstd.h", "zstd_errors.h"], source = "zstd", targets = {":zstd": ["zstd"]})
    _encodings(name = "crownhead_encodings")
    _compiler(name = "crownhead_compiler")
    _sources(name = "crownhead_sources")
