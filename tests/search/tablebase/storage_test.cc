#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "engine/base/parallel.h"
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
  newer[8] = 3;
  EXPECT_THAT(ReadAs(newer).problems, ElementsAre(HasSubstr("has format 3")));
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

std::vector<Value> RandomRuns(size_t size, uint64_t longest) {
  auto random = SeededRandom(longest);
  std::vector<Value> values;
  while (values.size() < size) {
    values.insert(values.end(), 1 + random() % longest,
                  std::array{kDrawn, kLost, kWon, kLeftOut}[random() % 4]);
  }
  values.resize(size);
  return values;
}

TEST(BlockCodec, KeepsRunsOfEveryLength) {
  BlockPacker packer;
  for (const uint64_t longest : {1, 3, 130, 300, 40'000}) {
    const std::vector<Value> values = RandomRuns(BlockEntries(Detail::kOutcome), longest);
    Page page;
    ASSERT_TRUE(Unpack(packer.Pack(values, Detail::kOutcome), Detail::kOutcome, page));
    for (size_t i = 0; i < values.size(); ++i) {
      ASSERT_TRUE(values[i] == kLeftOut || values[i] == (page[i / 32] >> i % 32 * 2 & 3)) << i;
    }
  }
}

TEST(Dictionary, KeepsRunsOfEveryLengthWhateverItLearnt) {
  const Dictionary foreign = Dictionary::Learn(RandomRuns(5000, 9));
  for (const uint64_t longest : {1, 3, 70, 300, 40'000}) {
    const std::vector<Value> values = RandomRuns(5 * kSpanEntries + 77, longest);
    for (const Dictionary& dictionary : {Dictionary::Learn(values), foreign}) {
      const std::string codes = dictionary.Pack(values).append(Dictionary::kOverread, 0);
      size_t start = 0;
      for (size_t i = 0; i < values.size(); ++i) {
        if (i > 0 && i % kSpanEntries == 0)
          start += dictionary.SpanSize(std::string_view(codes).substr(start)).value();
        const auto* span = reinterpret_cast<const uint8_t*>(&codes[start]);
        ASSERT_TRUE(values[i] == kLeftOut || values[i] == dictionary.Find(span, i % kSpanEntries))
            << longest << " " << i;
      }
    }
  }
}

class Format2 : public testing::Test {
 protected:
  static constexpr TableId kId = {"checkers", {{4, 0}, {1, 0}}};
  static constexpr int kSamples = 101;

  static const std::vector<Value>& Values() {
    static const auto kValues = RandomRuns(SliceIndex(kId.slice).entries(), 3000);
    return kValues;
  }
  static const std::string& Sound() {
    static const std::string kBytes = FormatTable(kId, Values(), {}, 2);
    return kBytes;
  }

  // How many of a sample of the entries are read. Those must be right.
  static int Read(Library& library) {
    const SliceIndex index(kId.slice);
    int read = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
      const uint64_t entry = (index.entries() - 1) * sample / (kSamples - 1);
      const std::optional<Value> value =
          library.Stored(SliceIndex::Cursor(index, entry).position(), Detail::kOutcome);
      EXPECT_TRUE(!value || Values()[entry] == kLeftOut || Values()[entry] == value) << entry;
      read += value.has_value();
    }
    return read;
  }

  std::unique_ptr<Library> Open(std::string_view bytes, size_t megabytes = 8) {
    file_ = {name_, bytes};
    return Must(
        Library::Open("checkers", {.embedded = {&file_, 1}, .resident_megabytes = megabytes}));
  }

  const std::string name_ = kId.FileName();
  EmbeddedFile file_;
};

TEST_F(Format2, ThreadsReadItWithOrWithoutRoomToKeepIt) {
  for (const size_t megabytes : {0, 8}) {
    const auto library = Open(Sound(), megabytes);
    EXPECT_EQ(library->Find(kId.slice, Detail::kOutcome)->format(), 2);
    RunOnThreads(3, [&](int) { EXPECT_EQ(Read(*library), kSamples); });
    const uint64_t loads = library->loads();
    Read(*library);
    EXPECT_EQ(library->loads() - loads, megabytes == 0 ? kSamples : 0);
  }
}

TEST_F(Format2, ItCanBeReadAheadOrUnpacked) {
  const auto library = Open(Sound());
  library->Preload();
  const uint64_t loads = library->loads();
  EXPECT_EQ(Read(*library), kSamples);
  EXPECT_EQ(library->loads(), loads);

  Page page;
  Must(library->Find(kId.slice, Detail::kOutcome)->ReadBlock(0, page));
  for (size_t i = 0; i < BlockEntries(Detail::kOutcome); ++i)
    ASSERT_TRUE(Values()[i] == kLeftOut || Values()[i] == (page[i / 32] >> i % 32 * 2 & 3)) << i;
}

TEST_F(Format2, NoDamagedByteIsBelieved) {
  for (size_t at = 0; at < Sound().size(); at += 61) {
    std::string damaged = Sound();
    damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
    const auto library = Open(damaged);
    EXPECT_LT(Read(*library), kSamples) << at;
    EXPECT_THAT(library->TakeProblems(), ElementsAre(HasSubstr("checkers-4m-1m.wdl' "))) << at;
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
