#include "search/tablebase/block_file.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <optional>
#include <type_traits>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/base/bytes.h"
#include "engine/base/errors.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"

namespace crownhead::tablebase {
namespace {

constexpr std::array<char, 8> kMagic = {'C', 'R', 'W', 'N', 'T', 'B', 'L', '\n'};
constexpr uint32_t kNewestFormat = 2;

// As it lies in the file.
struct Header {
  std::array<char, 8> magic = kMagic;
  uint32_t version = 0;
  uint32_t checksum = 0;  // Of the header, with this field 0.
  std::array<char, 16> game{};
  std::array<uint8_t, 4> pieces{};
  uint16_t detail = 0;
  uint16_t part = 0;
  uint64_t bytes = 0;
  SideTallies tallies;
};

static_assert(sizeof(Header) == 112 && std::has_unique_object_representations_v<Header>);

uint32_t ChecksumOf(Header header) {
  header.checksum = 0;
  return Checksum(BytesOf(header));
}

// A block fits only its own place in its own table.
uint32_t BlockChecksum(uint32_t header_checksum, uint64_t block, std::string_view packed) {
  return Checksum(packed, Checksum(BytesOf(block), header_checksum));
}

Header HeaderOf(const Label& label) {
  Header header{.version = static_cast<uint32_t>(label.format),
                .pieces = label.pieces,
                .detail = static_cast<uint16_t>(label.detail),
                .part = static_cast<uint16_t>(label.part)};
  label.game.copy(header.game.data(), header.game.size());
  return header;
}

uint64_t BlocksOf(uint64_t entries, Detail detail) {
  return (entries + BlockEntries(detail) - 1) / BlockEntries(detail);
}

constexpr uint64_t DirectoryAt(uint64_t block) { return sizeof(Header) + block * sizeof(uint64_t); }

class MemoryReader final : public Store::Reader {
 public:
  explicit MemoryReader(std::string_view bytes) : bytes_(bytes) {}

  absl::StatusOr<uint64_t> Size() override { return bytes_.size(); }
  absl::StatusOr<std::string_view> Read(uint64_t offset, size_t size) override {
    return bytes_.substr(std::min<uint64_t>(offset, bytes_.size()), size);
  }

 private:
  std::string_view bytes_;
};

}  // namespace

std::string FormatBlocks(const Label& label, std::span<const Value> values, SideTallies tallies,
                         int threads) {
  constexpr uint64_t kBlocksAtOnce = 16;
  const uint64_t entries = BlockEntries(label.detail);
  std::vector<std::string> blocks(BlocksOf(values.size(), label.detail));
  std::optional<Dictionary> dictionary;
  if (label.format == 2) dictionary = Dictionary::Learn(values);
  WorkQueue queue(blocks.size(), kBlocksAtOnce);
  queue.Share(threads, [&](int /*thread*/) {
    BlockPacker packer;
    while (const auto run = queue.Next()) {
      for (uint64_t block = run->first; block < run->end; ++block) {
        const std::span<const Value> own = values.subspan(
            block * entries, std::min<uint64_t>(entries, values.size() - block * entries));
        blocks[block] = dictionary ? dictionary->Pack(own) : packer.Pack(own, label.detail);
      }
    }
  });

  if (dictionary.has_value()) blocks.emplace_back(BytesOf(*dictionary));

  Header header = HeaderOf(label);
  header.tallies = tallies;
  if (label.detail == Detail::kOutcome)
    header.tallies[0].longest_win = header.tallies[1].longest_win = 0;
  header.bytes = DirectoryAt(blocks.size() + 1);
  std::string directory(BytesOf(header.bytes));
  for (const std::string& block : blocks) {
    header.bytes += sizeof(uint32_t) + block.size();
    directory += BytesOf(header.bytes);
  }
  header.checksum = ChecksumOf(header);

  std::string file = absl::StrCat(BytesOf(header), directory);
  file.reserve(header.bytes);
  for (uint64_t block = 0; block < blocks.size(); ++block) {
    absl::StrAppend(&file, BytesOf(BlockChecksum(header.checksum, block, blocks[block])),
                    blocks[block]);
  }
  return file;
}

absl::StatusOr<BlockFile> BlockFile::Open(Label label, const TableStore& store) {
  BlockFile file(std::move(label), store, "");
  RETURN_IF_ERROR(file.ReadHeader());
  return file;
}

absl::StatusOr<BlockFile> BlockFile::InMemory(Label label, std::string_view bytes) {
  BlockFile file(std::move(label), nullptr, bytes);
  RETURN_IF_ERROR(file.ReadHeader());
  return file;
}

uint64_t BlockFile::blocks() const { return BlocksOf(label_.entries, label_.detail); }

absl::StatusOr<std::unique_ptr<Store::Reader>> BlockFile::NewReader() const {
  if (is_in_memory()) return std::make_unique<MemoryReader>(memory_);
  return store_->Open(label_.file_name);
}

absl::StatusOr<std::string_view> BlockFile::ReadAll(Store::Reader& reader, uint64_t offset,
                                                    size_t size) const {
  ASSIGN_OR_RETURN(const std::string_view bytes, reader.Read(offset, size));
  if (bytes.size() < size) return Fault("is cut short");
  return bytes;
}

absl::Status BlockFile::ReadHeader() {
  ASSIGN_OR_RETURN(const auto reader, NewReader());
  ASSIGN_OR_RETURN(bytes_, reader->Size());
  ASSIGN_OR_RETURN(const std::string_view bytes, reader->Read(0, sizeof(Header)));
  if (!BytesOf(kMagic).starts_with(bytes.substr(0, kMagic.size())))
    return Fault("is not an endgame table");
  if (bytes.size() < sizeof(Header)) return Fault("is cut short");

  const auto header = FromBytes<Header>(bytes);
  const Header wanted = HeaderOf(label_);
  if (header.version > kNewestFormat) {
    return Fault(absl::StrCat("has format ", header.version, ", and this program reads up to ",
                              kNewestFormat));
  }
  if (header.checksum != ChecksumOf(header) || (header.version == 2 && header.detail != 0))
    return Fault("is damaged in its header");
  if (header.game != wanted.game) return Fault("is a table of another game");
  if (header.pieces != wanted.pieces || header.detail != wanted.detail ||
      header.part != wanted.part) {
    return Fault("is another table than its name says");
  }
  if (bytes_ != header.bytes)
    return Fault(bytes_ < header.bytes ? "is cut short" : "is longer than it should be");
  tallies_ = header.tallies;
  checksum_ = header.checksum;
  format_ = static_cast<int>(header.version);
  return absl::OkStatus();
}

absl::Status BlockFile::ReadPacked(uint64_t first, uint64_t end,
                                   absl::FunctionRef<bool(uint64_t, std::string_view)> use) const {
  constexpr uint64_t kBlocksInOneRead = 64;
  ASSIGN_OR_RETURN(const auto reader, NewReader());
  for (; first < end; first += kBlocksInOneRead) {
    const uint64_t count = std::min(kBlocksInOneRead, end - first);
    const auto damaged = [&](uint64_t i) {
      return Fault(absl::StrCat("is damaged in block ", first + i));
    };
    ASSIGN_OR_RETURN(std::string_view bytes,
                     ReadAll(*reader, DirectoryAt(first), (count + 1) * sizeof(uint64_t)));
    std::array<uint64_t, kBlocksInOneRead + 1> starts;
    std::memcpy(starts.data(), bytes.data(), bytes.size());
    for (uint64_t i = 0; i < count; ++i) {
      if (starts[i] > starts[i + 1] || starts[i + 1] > bytes_) return damaged(i);
      const uint64_t size = starts[i + 1] - starts[i];
      if (size <= sizeof(uint32_t) || size > kMostBlockBytes) return damaged(i);
    }
    ASSIGN_OR_RETURN(bytes, ReadAll(*reader, starts[0], starts[count] - starts[0]));
    for (uint64_t i = 0; i < count; ++i) {
      const std::string_view block = bytes.substr(starts[i] - starts[0], starts[i + 1] - starts[i]);
      const std::string_view packed = block.substr(sizeof(uint32_t));
      if (FromBytes<uint32_t>(block) != BlockChecksum(checksum_, first + i, packed) ||
          !use(first + i, packed))
        return damaged(i);
    }
  }
  return absl::OkStatus();
}

// It is stored as one more block.
absl::StatusOr<Dictionary> BlockFile::ReadDictionary() const {
  std::optional<Dictionary> dictionary;
  RETURN_IF_ERROR(ReadPacked(blocks(), blocks() + 1, [&](uint64_t, std::string_view bytes) {
    if (bytes.size() == sizeof(Dictionary)) dictionary = Dictionary::Parse(bytes);
    return dictionary.has_value();
  }));
  return *dictionary;
}

absl::Status BlockFile::ReadBlock(uint64_t block, Page& page) const {
  if (format_ != 2) {
    return ReadPacked(block, block + 1, [&](uint64_t, std::string_view packed) {
      return Unpack(packed, label_.detail, page);
    });
  }
  ASSIGN_OR_RETURN(const Dictionary dictionary, ReadDictionary());
  page.fill(0);
  return ReadPacked(block, block + 1, [&](uint64_t, std::string_view packed) {
    const std::string padded = std::string(packed).append(Dictionary::kOverread, 0);
    std::string_view codes(padded.data(), packed.size());
    for (uint64_t entry = 0; entry < BlockEntries(label_.detail) && !codes.empty();) {
      const std::optional<size_t> size = dictionary.SpanSize(codes);
      if (!size.has_value()) return false;
      for (uint32_t i = 0; i < kSpanEntries; ++i, ++entry) {
        const uint64_t value = dictionary.Find(reinterpret_cast<const uint8_t*>(codes.data()), i);
        page[entry / 32] |= value << entry % 32 * 2;
      }
      codes.remove_prefix(*size);
    }
    return true;
  });
}

absl::Status BlockFile::CheckBlocks() const {
  return ReadPacked(0, blocks() + (format_ == 2 ? 1 : 0),
                    [](uint64_t, std::string_view) { return true; });
}

absl::Status BlockFile::Fault(std::string_view what) const {
  const std::string name =
      is_in_memory() ? "built-in " + label_.file_name : store_->NameOf(label_.file_name);
  return absl::DataLossError(absl::StrCat(QuotePath(name), " ", what));
}

}  // namespace crownhead::tablebase
