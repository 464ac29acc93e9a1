#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace crownhead {

// Named runs of bytes, such as the files in a folder. Any number of threads may use one at once.
class Store {
 public:
  // One thread's way into one of them.
  class Reader {
   public:
    virtual ~Reader() = default;
    virtual absl::StatusOr<uint64_t> Size() = 0;
    // Fewer than `size` bytes only at the end. They are valid until the next call.
    virtual absl::StatusOr<std::string_view> Read(uint64_t offset, size_t size) = 0;
  };

  virtual ~Store() = default;

  virtual absl::StatusOr<std::vector<std::string>> List() const = 0;
  // The error is NotFound if nothing has that name.
  virtual absl::StatusOr<std::unique_ptr<Reader>> Open(std::string_view name) const = 0;
  // Whatever happens, `name` holds either what it held before or all of `bytes`.
  virtual absl::Status Write(std::string_view name, std::string_view bytes) = 0;
  // What a message should call it, or with no name the store itself.
  virtual std::string NameOf(std::string_view name) const = 0;
};

}  // namespace crownhead
