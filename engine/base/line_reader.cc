#include "engine/base/line_reader.h"

#include <algorithm>

#include "absl/strings/ascii.h"

namespace crownhead {
namespace {

constexpr size_t kChunk = 1 << 14;
constexpr size_t kSignature = 16;

bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }

}  // namespace

std::optional<std::string> LineReader::Next() {
  if (after_carriage_return_ && Preview().starts_with('\n')) ++next_;
  if (Preview().empty()) return std::nullopt;

  std::string line;
  too_long_ = after_carriage_return_ = false;
  for (std::string_view text = Preview(); !text.empty(); text = Preview()) {
    const auto length = static_cast<size_t>(std::ranges::find_if(text, IsLineEnd) - text.begin());
    too_long_ |= length > longest_ - line.size();
    line += text.substr(0, std::min(length, longest_ - line.size()));
    next_ += length;
    if (length == text.size()) continue;
    after_carriage_return_ = unread_[next_++] == '\r';
    break;
  }
  ++line_number_;
  // Collections are joined from many files, so each line may have an encoding of its own.
  if (!decoder_.has_value() && !std::ranges::all_of(line, absl::ascii_isascii)) {
    absl::StatusOr<Decoder> decoder = Decoder::For(DetectEncoding(line + '\n'));
    line = decoder.ok() ? decoder->Decode(line) : "\ufffd";
  }
  if (constexpr std::string_view kByteOrderMark = "\ufeff"; line.starts_with(kByteOrderMark)) {
    line.erase(0, kByteOrderMark.size());
  }
  return line;
}

std::string_view LineReader::Preview() {
  for (bool is_last = false; next_ == unread_.size() && !is_last;) {
    unread_ = ReadArrived();
    next_ = 0;
    is_last = unread_.empty();
    if (signature_.empty() && !is_last) {
      signature_ = unread_.substr(0, kSignature);
      // Even where the lines end depends on whether this is UTF-16.
      if (const std::string_view encoding = DetectEncoding(unread_);
          !decoder_.has_value() && encoding.starts_with("UTF-16")) {
        if (auto decoder = Decoder::For(encoding); decoder.ok()) decoder_ = *std::move(decoder);
      }
    }
    if (decoder_.has_value()) unread_ = decoder_->Decode(unread_, is_last);
  }
  return std::string_view(unread_).substr(next_);
}

// Waits for one byte, or at the start for a line, and takes whatever else has already arrived.
std::string LineReader::ReadArrived() {
  std::string bytes;
  for (char c = 0; bytes.size() < kChunk && in_.get(c);) {
    bytes += c;
    if (!signature_.empty() || IsLineEnd(c)) break;
  }
  const size_t awaited = bytes.size();
  if (awaited == 0 || !in_.good()) return bytes;
  bytes.resize(awaited + kChunk);
  bytes.resize(awaited + in_.readsome(&bytes[awaited], kChunk));
  return bytes;
}

}  // namespace crownhead
