load("//bazel:embed.bzl", "cc_embedded_files")

# Opening books as files. api/book.h knows what their moves are.
package(default_visibility = ["//search:clients"])

cc_library(
    name = "book_file",
    srcs = ["book_file.cc"],
    hdrs = ["book_file.h"],
    deps = [
        "//engine/base:bytes",
        "//engine/base:errors",
        "//engine/base:text",
        "//eval:evaluator",
        "@com_google_absl//absl/status:statusor",
        "@com_google_absl//absl/strings",
    ],
)

cc_embedded_files(
    name = "embedded_books",
    files = glob(["*.book"]),
    function = "crownhead::book::EmbeddedBooks",
    hdr = "embedded_books.h",
)
