#include "search/tablebase/table_file.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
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
constexpr uint32_t kVersion = 1;

// As it lies in the file.
struct Header {
  std::array<char, 8> magic = kMagic;
  uint32_t version = kVersion;
  uint32_t checksum = 0;  // Of the header, with this field 0.
  std::array<char, 16> game{};
  std::array<uint8_t, 4> pieces{};
  uint32_t detail = 0;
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

Header HeaderOf(const TableId& id) {
  const auto [black, white] = id.slice;
  Header header{.detail = static_cast<uint32_t>(id.detail)};
  id.game.copy(header.game.data(), header.game.size());
  std::ranges::copy(std::array{black.men, black.kings, white.men, white.kings},
                    header.pieces.begin());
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

std::string TableId::FileName() const {
  return absl::StrCat(game, "-", Name(slice), detail == Detail::kOutcome ? ".wdl" : ".dtm");
}

std::string FormatTable(const TableId& id, std::span<const Value> values, SideTallies tallies,
                        int threads) {
  constexpr uint64_t kBlocksAtOnce = 16;
  const uint64_t entries = BlockEntries(id.detail);
  std::vector<std::string> blocks(BlocksOf(values.size(), id.detail));
  WorkQueue queue(blocks.size(), kBlocksAtOnce);
  queue.Share(threads, [&](int /*thread*/) {
    BlockPacker packer;
    while (const auto run = queue.Next()) {
      for (uint64_t block = run->first; block < run->end; ++block) {
        const std::span<const Value> rest = values.subspan(block * entries);
        blocks[block] =
            packer.Pack(rest.first(std::min<uint64_t>(entries, rest.size())), id.detail);
      }
    }
  });

  Header header = HeaderOf(id);
  header.tallies = tallies;
  if (id.detail == Detail::kOutcome)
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

absl::StatusOr<TableFile> TableFile::Open(const TableId& id, const TableStore& store) {
  TableFile table(id, store, "");
  RETURN_IF_ERROR(table.ReadHeader());
  return table;
}

absl::StatusOr<TableFile> TableFile::InMemory(const TableId& id, std::string_view bytes) {
  TableFile table(id, nullptr, bytes);
  RETURN_IF_ERROR(table.ReadHeader());
  return table;
}

uint64_t TableFile::blocks() const { return BlocksOf(index_.entries(), id_.detail); }

absl::StatusOr<std::unique_ptr<Store::Reader>> TableFile::NewReader() const {
  if (is_in_memory()) return std::make_unique<MemoryReader>(memory_);
  return store_->Open(id_.FileName());
}

absl::StatusOr<std::string_view> TableFile::ReadAll(Store::Reader& reader, uint64_t offset,
                                                    size_t size) const {
  ASSIGN_OR_RETURN(const std::string_view bytes, reader.Read(offset, size));
  if (bytes.size() < size) return Fault("is cut short");
  return bytes;
}

absl::Status TableFile::ReadHeader() {
  ASSIGN_OR_RETURN(const auto reader, NewReader());
  ASSIGN_OR_RETURN(bytes_, reader->Size());
  ASSIGN_OR_RETURN(const std::string_view bytes, reader->Read(0, sizeof(Header)));
  if (!BytesOf(kMagic).starts_with(bytes.substr(0, kMagic.size())))
    return Fault("is not an endgame table");
  if (bytes.size() < sizeof(Header)) return Fault("is cut short");

  const auto header = FromBytes<Header>(bytes);
  const Header wanted = HeaderOf(id_);
  if (header.version > kVersion) {
    return Fault(
        absl::StrCat("has format ", header.version, ", and this program reads up to ", kVersion));
  }
  if (header.checksum != ChecksumOf(header)) return Fault("is damaged in its header");
  if (header.game != wanted.game) return Fault("is a table of another game");
  if (header.pieces != wanted.pieces || header.detail != wanted.detail) {
    return Fault("is another table than its name says");
  }
  if (bytes_ != header.bytes)
    return Fault(bytes_ < header.bytes ? "is cut short" : "is longer than it should be");
  tallies_ = header.tallies;
  checksum_ = header.checksum;
  return absl::OkStatus();
}

absl::StatusOr<std::string_view> TableFile::ReadPacked(Store::Reader& reader,
                                                       uint64_t block) const {
  using Bounds = std::array<uint64_t, 2>;
  ASSIGN_OR_RETURN(std::string_view bytes, ReadAll(reader, DirectoryAt(block), sizeof(Bounds)));
  const auto [begin, end] = FromBytes<Bounds>(bytes);
  if (begin < end && end <= bytes_ && end - begin > sizeof(uint32_t) &&
      end - begin <= kMostBlockBytes) {
    ASSIGN_OR_RETURN(bytes, ReadAll(reader, begin, end - begin));
    const std::string_view packed = bytes.substr(sizeof(uint32_t));
    if (FromBytes<uint32_t>(bytes) == BlockChecksum(checksum_, block, packed)) return packed;
  }
  return Fault(absl::StrCat("is damaged in block ", block));
}

absl::Status TableFile::ReadBlock(uint64_t block, Page& page) const {
  ASSIGN_OR_RETURN(const auto reader, NewReader());
  ASSIGN_OR_RETURN(const std::string_view packed, ReadPacked(*reader, block));
  if (!Unpack(packed, id_.detail, page)) return Fault(absl::StrCat("is damaged in block ", block));
  return absl::OkStatus();
}

absl::Status TableFile::CheckBlocks() const {
  ASSIGN_OR_RETURN(const auto reader, NewReader());
  for (uint64_t block = 0; block < blocks(); ++block)
    RETURN_IF_ERROR(ReadPacked(*reader, block).status());
  return absl::OkStatus();
}

absl::Status TableFile::Fault(std::string_view what) const {
  const std::string name =
      is_in_memory() ? "built-in " + id_.FileName() : store_->NameOf(id_.FileName());
  return absl::DataLossError(absl::StrCat(QuotePath(name), " ", what));
}

}  // namespace crownhead::tablebase
