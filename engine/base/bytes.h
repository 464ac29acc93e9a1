// What the binary file formats are made of.

#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace crownhead {

static_assert(std::endian::native == std::endian::little,
              "binary files hold little-endian numbers");

// A file that is part of the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

template <class T>
std::string_view BytesOf(const T& object) {
  return {reinterpret_cast<const char*>(&object), sizeof(T)};
}

// There must be at least sizeof(T) bytes.
template <class T>
T FromBytes(std::string_view bytes) {
  T object;
  std::memcpy(static_cast<void*>(&object), bytes.data(), sizeof(T));
  return object;
}

// 32-bit FNV-1a. Pass an earlier checksum as `sum` to go on from it.
inline uint32_t Checksum(std::string_view bytes, uint32_t sum = 0x811c9dc5) {
  for (const char byte : bytes) sum = (sum ^ static_cast<uint8_t>(byte)) * 0x01000193;
  return sum;
}

}  // namespace crownhead
