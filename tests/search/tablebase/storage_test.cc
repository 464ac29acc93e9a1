#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "engine/checkers/notation.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "platform/files.h"
#include "platform/folder_store.h"
#include "search/tablebase/built_in.h"
#include "search/tablebase/prober.h"
#include "tests/folders.h"
#include "tests/support.h"

namespace crownhead::tablebase {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string BytesOf(std::string_view name) {
  return std::string(std::ranges::find(BuiltInTables(), name, &EmbeddedFile::name)->bytes);
}

struct Reading {
  std::optional<Value> value;
  std::vector<std::string> problems;
};

// One position of two kings, from a folder.
Reading ReadFrom(const std::filesystem::path& folder, Detail detail = Detail::kDistance) {
  const auto library = Must(Library::Open("checkers", {.folder = FolderStore(folder)}));
  Prober<checkers::EnglishRules> prober(*library);
  const checkers::Position position = PositionFrom<checkers::English>("B:WK29:BK22");
  const std::optional<Value> value = prober.Probe(position, detail);
  EXPECT_EQ(prober.Probe(position, detail), value);
  return {value, library->TakeProblems()};
}

Reading ReadAs(const std::string& bytes) {
  const std::filesystem::path folder = FreshFolder();
  std::ofstream(folder / "checkers-1k-1k.dtm") << bytes;
  return ReadFrom(folder);
}

TEST(TableFile, Format1StillOpens) {
  const auto stored =
      Must(Library::Open("checkers", {.folder = FolderStore("tests/search/tablebase/format1")}));
  const auto fresh = Must(Library::Open("checkers", {BuiltInTables()}));
  const SliceIndex index(*FindSlice("1k-1k"));
  for (const Detail detail : {Detail::kOutcome, Detail::kDistance}) {
    ASSERT_NE(stored->Find(index.material(), detail), nullptr);
    for (SliceIndex::Cursor at(index, 0); at.entry() < index.entries(); at.Advance()) {
      EXPECT_EQ(Prober<checkers::EnglishRules>(*stored).Probe(at.position(), detail).value(),
                Prober<checkers::EnglishRules>(*fresh).Probe(at.position(), detail).value());
    }
  }
}

TEST(TableFile, NoDamagedByteIsBelieved) {
  const std::string sound = BytesOf("checkers-1k-1k.dtm");
  ASSERT_TRUE(ReadAs(sound).value.has_value());
  for (size_t at = 0; at < sound.size(); ++at) {
    std::string damaged = sound;
    damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
    for (const std::string& bytes : {damaged, sound.substr(0, at)}) {
      const Reading reading = ReadAs(bytes);
      EXPECT_EQ(reading.value, std::nullopt) << at;
      EXPECT_THAT(reading.problems, ElementsAre(HasSubstr("checkers-1k-1k.dtm' "))) << at;
    }
  }
}

TEST(TableFile, ForeignFilesAreNamedAsSuch) {
  std::string newer = BytesOf("checkers-1k-1k.dtm");
  newer[8] = 2;
  EXPECT_THAT(ReadAs(newer).problems, ElementsAre(HasSubstr("has format 2")));
  EXPECT_THAT(ReadAs(BytesOf("flying-1k-1k.dtm")).problems, ElementsAre(HasSubstr("another game")));
  EXPECT_THAT(ReadAs(BytesOf("checkers-1k-1m.dtm")).problems,
              ElementsAre(HasSubstr("another table")));
  EXPECT_THAT(ReadAs(BytesOf("checkers-1k-1k.wdl")).problems,
              ElementsAre(HasSubstr("another table")));
  EXPECT_THAT(ReadAs("Dear diary").problems, ElementsAre(HasSubstr("not an endgame table")));
  EXPECT_THAT(ReadFrom(FreshFolder() / "missing").problems, IsEmpty());
}

TEST(TableFile, OneThatGoesAwayUnderTheProgramIsReported) {
  const std::filesystem::path folder = FreshFolder();
  Must(WriteFileAtomically(folder / "checkers-1k-1k.wdl", BytesOf("checkers-1k-1k.wdl")));
  const auto library = Must(Library::Open("checkers", {.folder = FolderStore(folder)}));
  std::filesystem::resize_file(folder / "checkers-1k-1k.wdl", 10);
  EXPECT_EQ(library->Stored(PositionFrom<checkers::English>("B:WK29:BK1"), Detail::kOutcome),
            std::nullopt);
  EXPECT_THAT(library->TakeProblems(), ElementsAre(HasSubstr("cut short")));
}

TEST(BlockCodec, KeepsRunsOfEveryLength) {
  auto random = SeededRandom(1);
  BlockPacker packer;
  for (const uint64_t longest : {1, 3, 130, 300, 40'000}) {
    std::vector<Value> values;
    while (values.size() < BlockEntries(Detail::kOutcome)) {
      values.insert(values.end(), 1 + random() % longest,
                    std::array{kDrawn, kLost, kWon, kLeftOut}[random() % 4]);
    }
    values.resize(BlockEntries(Detail::kOutcome));
    Page page;
    ASSERT_TRUE(Unpack(packer.Pack(values, Detail::kOutcome), Detail::kOutcome, page));
    for (size_t i = 0; i < values.size(); ++i) {
      ASSERT_TRUE(values[i] == kLeftOut || values[i] == (page[i / 32] >> i % 32 * 2 & 3)) << i;
    }
  }
}

TEST(PageCache, ThreadsNeverSeeAnotherPage) {
  PageCache cache = PageCache::Create(4).value();
  std::atomic<int> hits = 0;
  {
    std::vector<std::jthread> threads(4);
    for (uint64_t seed = 0; std::jthread& thread : threads) {
      thread = std::jthread([&, random = SeededRandom(seed++)]() mutable {
        for (int i = 0; i < 4000; ++i) {
          const uint64_t key = 1 + random() % 6;
          if (const std::optional<uint64_t> word = cache.Find(key, random() % kPageWords)) {
            ASSERT_EQ(*word, key);
            ++hits;
          } else {
            Page page;
            page.fill(key);
            cache.Store(key, page);
          }
        }
      });
    }
  }
  EXPECT_GT(hits, 1000);
  int held = 0;
  for (uint64_t key = 1; key <= 6; ++key) held += cache.Find(key, 0).has_value();
  EXPECT_LE(held, 4);
}

}  // namespace

}  // namespace crownhead::tablebase
