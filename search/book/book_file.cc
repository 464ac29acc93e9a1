#include "search/book/book_file.h"

#include <algorithm>
#include <type_traits>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "engine/base/text.h"

namespace crownhead::book {
namespace {

using Record = BookFile::Record;

constexpr std::string_view kKind = "crownhead-book ";
constexpr std::string_view kVersion = "1";
constexpr size_t kChecksumBytes = sizeof(uint32_t);

static_assert(sizeof(Record) == 16 && std::has_unique_object_representations_v<Record>);

void AppendEntries(const Record& record, std::vector<Entry>& entries) {
  for (const auto& [move_from_one, score] : record.slots) {
    if (move_from_one > 0) entries.push_back({move_from_one - 1, score});
  }
}

}  // namespace

uint64_t KeyOf(std::string_view position) {
  uint64_t key = 0xcbf29ce484222325;
  for (const char byte : position) key = (key ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
  return key;
}

std::string FormatBook(std::string_view game, const Contents& contents) {
  std::string file = absl::StrCat(kKind, kVersion, " ", game, "\n");
  for (const auto& [key, entries] : contents) {
    for (auto entry = entries.begin(); entry != entries.end();) {
      Record record{key, {}};
      for (auto slot = record.slots.begin(); slot != record.slots.end() && entry != entries.end();
           ++slot, ++entry) {
        *slot = {static_cast<uint8_t>(entry->move + 1),
                 static_cast<int8_t>(std::clamp(entry->score, -kMostScore, kMostScore))};
      }
      file += BytesOf(record);
    }
  }
  return absl::StrCat(file, BytesOf(Checksum(file)));
}

absl::StatusOr<BookFile> BookFile::Parse(std::string_view bytes) {
  const size_t end_of_line = bytes.find('\n');
  std::string_view heading = bytes.substr(0, end_of_line);
  if (end_of_line == std::string_view::npos || !absl::ConsumePrefix(&heading, kKind))
    return BadInput("it is not an opening book of Crownhead's");
  if (!absl::ConsumePrefix(&heading, absl::StrCat(kVersion, " "))) {
    return BadInput("the book has format ", Quote(heading.substr(0, heading.find(' '))),
                    ", and this program reads ", kVersion);
  }
  std::string_view body = bytes.substr(end_of_line + 1);
  const std::string_view checked = bytes.substr(0, bytes.size() - kChecksumBytes);
  if (body.size() % sizeof(Record) != kChecksumBytes ||
      Checksum(checked) != FromBytes<uint32_t>(bytes.substr(checked.size())))
    return BadInput("the book is damaged or cut short");

  BookFile book;
  book.game_ = heading;
  for (; body.size() > kChecksumBytes; body.remove_prefix(sizeof(Record))) {
    const auto record = FromBytes<Record>(body);
    if (!book.records_.empty() && record.key < book.records_.back().key)
      return BadInput("the book's positions are out of order");
    book.positions_ += book.records_.empty() || record.key != book.records_.back().key;
    book.records_.push_back(record);
  }
  return book;
}

std::vector<Entry> BookFile::Find(uint64_t key) const {
  std::vector<Entry> entries;
  for (const Record& record : std::ranges::equal_range(records_, key, {}, &Record::key))
    AppendEntries(record, entries);
  return entries;
}

Contents BookFile::All() const {
  Contents contents;
  for (const Record& record : records_) AppendEntries(record, contents[record.key]);
  return contents;
}

}  // namespace crownhead::book
