// What the files in this folder share.

#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <cerrno>
#include <memory>
#include <system_error>

namespace crownhead {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

// Null for either of the ways in which Windows gives no handle.
inline Handle Own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

// Puts the cause of the last failure where FileError looks for it.
inline void SetErrno() {
  const std::error_condition cause =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = cause.category() == std::generic_category() ? cause.value() : EIO;
}

}  // namespace crownhead
