# As much of each library as the program uses, for the platforms that have none installed.
package(default_visibility = ["//visibility:public"])

# There are no hash containers here, so the fault CVE-2025-0838 in them cannot be linked.
cc_library(
    name = "abseil",
    srcs = glob(
        ["abseil/absl/%s/**/*.cc" % part for part in [
            "base",
            "debugging",
            "numeric",
            "profiling",
            "status",
            "strings",
            "synchronization",
            "time",
        ]],
        exclude = ["**/*%s*" % word for word in [
            "test",
            "benchmark",
            "failure_signal",
            "scoped_set_env",
            "stack_consumption",
        ]],
    ) + ["abseil/absl/random/gaussian_distribution.cc"],
    includes = ["abseil"],
    linkopts = select({
        "@platforms//os:windows": ["-ldbghelp"],
        "//conditions:default": [],
    }),
    textual_hdrs = glob([
        "abseil/absl/**/*.h",
        "abseil/absl/**/*.inc",
    ]),
)

cc_library(
    name = "zstd",
    srcs = glob(["libzstd/lib/%s/*.c" % part for part in [
        "common",
        "compress",
        "decompress",
    ]]),
    includes = ["libzstd/lib"],
    local_defines = ["ZSTD_DISABLE_ASM"],
    textual_hdrs = glob(["libzstd/lib/**/*.h"]),
)

DETECTOR = glob(["icu/source/i18n/%s.cpp" % name for name in [
    "csdetect",
    "csmatch",
    "csr*",
    "inputext",
    "ucln_in",
    "ucsdet",
]] + ["icu/source/common/%s.cpp" % name for name in [
    "cmemory",
    "cstring",
    "uarrsort",
    "ucln_cmn",
    "uenum",
    "umutex",
    "uobject",
    "ustring",
    "utf_impl",
]])

CONVERTERS = glob(["code_pages/*.c"] + ["icu/source/common/%s.cpp" % name for name in [
    "charstr",
    "putil",
    "stringpiece",
    "ucmndata",
    "ucnv*",
    "udata*",
    "uhash",
    "uinvchar",
    "umapfile",
    "umath",
    "ustr_cnv",
    "ustrfmt",
    "ustrtrns",
    "utrace",
]])

cc_library(
    name = "icu",
    srcs = DETECTOR + select({
        "@platforms//os:windows": CONVERTERS,
        "//conditions:default": [],
    }),
    defines = ["U_DISABLE_RENAMING"],
    includes = [
        "icu/source/common",
        "icu/source/i18n",
    ],
    linkopts = select({
        # Locales and time zones are never used, but this linker wants them even for code that it drops.
        "@platforms//os:windows": [
            "-Wl,-Xlink=-alternatename:uloc_canonicalize=abort",
            "-Wl,-Xlink=-alternatename:uprv_detectWindowsTimeZone=abort",
        ],
        "//conditions:default": [],
    }),
    local_defines = [
        "U_COMBINED_IMPLEMENTATION",
        "U_COMMON_IMPLEMENTATION",
        "U_I18N_IMPLEMENTATION",
        "U_STATIC_IMPLEMENTATION",
        "UCONFIG_NO_FILE_IO",
    ],
    textual_hdrs = glob([
        "icu/source/common/**/*.h",
        "icu/source/i18n/**/*.h",
    ]),
)
