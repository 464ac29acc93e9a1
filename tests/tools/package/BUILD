sh_test(
    name = "tarball_test",
    srcs = ["tarball_test.sh"],
    args = [
        "$(location //tools/package:tarball)",
        "$(location smoke.sh)",
    ],
    data = [
        "smoke.sh",
        "//tools/package:tarball",
    ],
)
