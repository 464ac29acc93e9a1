# What people run. Only this layer prints or exits.
package_group(
    name = "clients",
    packages = [
        "//tests/...",
        "//tools/...",
    ],
)
