#include "search/tablebase/dictionary.h"

#include <algorithm>
#include <bit>
#include <compare>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "engine/base/bytes.h"

namespace crownhead::tablebase {
namespace {

constexpr int kPatternBits = 64;
constexpr uint64_t kAll = ~uint64_t{0};

constexpr uint64_t FirstBits(int count) {
  return count >= kPatternBits ? kAll : (uint64_t{1} << count) - 1;
}

struct Word {
  int length;
  uint64_t lost;
  uint64_t won;

  static Word Run(Value value, int length) {
    return {length, value == kLost ? FirstBits(length) : 0, value == kWon ? FirstBits(length) : 0};
  }

  Value first() const { return static_cast<Value>((lost & 1) * kLost | (won & 1) * kWon); }
  bool is_run() const { return *this == Run(first(), length); }

  // Nothing, if no word can be so long.
  std::optional<Word> Then(const Word& next) const {
    const int both = length + next.length;
    if (both <= kPatternBits)
      return Word{both, lost | next.lost << length, won | next.won << length};
    if (both > int{kSpanEntries} || !is_run() || !next.is_run() || first() != next.first())
      return std::nullopt;
    return Run(first(), both);
  }

  friend auto operator<=>(const Word&, const Word&) = default;
};

// The values of a span, as bits. Anything may stand where it is not `known`.
class Span {
 public:
  explicit Span(std::span<const Value> values) {
    for (size_t i = 0; i < std::min<size_t>(values.size(), kSpanEntries); ++i) {
      const uint64_t is_known = values[i] != kLeftOut;
      known_[i / 64] |= is_known << i % 64;
      lost_[i / 64] |= (is_known & values[i]) << i % 64;
      won_[i / 64] |= static_cast<uint64_t>(IsWin(values[i])) << i % 64;
    }
  }

  struct Window {
    uint64_t known;
    uint64_t lost;
    uint64_t won;

    uint64_t Misfits(uint64_t other_lost, uint64_t other_won) const {
      return ((lost ^ other_lost) | (won ^ other_won)) & known;
    }
  };

  Window At(int entry) const {
    const auto bits = [word = entry / 64, shift = entry % 64](const Bits& of) {
      return of[word] >> shift | of[word + 1] << 1 << (63 - shift);
    };
    return {bits(known_), bits(lost_), bits(won_)};
  }

  // The value of the longest run that fits from `entry`, and its length. One that reaches the end
  // may go on past it.
  std::pair<Value, int> RunAt(int entry) const {
    std::optional<Word> run;
    for (int at = entry; at < int{kSpanEntries}; at += kPatternBits) {
      const Window window = At(at);
      if (window.known == 0) continue;
      const int first = std::countr_zero(window.known);
      if (!run) run = Word::Run(Word{1, window.lost >> first, window.won >> first}.first(), 64);
      if (const uint64_t misfits = window.Misfits(run->lost, run->won); misfits != 0)
        return {run->first(), at + std::countr_zero(misfits) - entry};
    }
    return {run ? run->first() : kDrawn, kSpanEntries};
  }

 private:
  using Bits = std::array<uint64_t, kSpanEntries / 64 + 1>;
  Bits known_{};
  Bits lost_{};
  Bits won_{};
};

// Spells spans with the longest word that fits, again and again.
class Speller {
 public:
  // Longest first, with a word of length 1 for each value.
  explicit Speller(std::span<const Word> words) {
    for (size_t code = 0; code < words.size(); ++code) {
      const Word& word = words[code];
      const Candidate candidate = {word.lost, word.won, FirstBits(word.length), word.length,
                                   static_cast<uint8_t>(code)};
      if (word.length > kPatternBits) {
        runs_[word.first()].push_back(candidate);
        continue;
      }
      by_first_[word.first()].push_back(candidate);
      by_first_.back().push_back(candidate);
    }
  }

  void Spell(const Span& span, std::string& codes) const {
    for (int entry = 0; entry < int{kSpanEntries};) {
      const Candidate& word = LongestAt(span, entry);
      codes += static_cast<char>(word.code);
      entry += word.length;
    }
  }

 private:
  struct Candidate {
    uint64_t lost;
    uint64_t won;
    uint64_t mask;
    int length;
    uint8_t code;
  };

  const Candidate& LongestAt(const Span& span, int entry) const {
    if (const auto [value, length] = span.RunAt(entry); length > kPatternBits) {
      for (const Candidate& run : runs_[value]) {
        if (run.length <= length) return run;
      }
    }
    const Span::Window window = span.At(entry);
    const size_t first =
        (window.known & 1) != 0 ? Word{1, window.lost, window.won}.first() : by_first_.size() - 1;
    return *std::ranges::find_if(by_first_[first], [&window](const Candidate& word) {
      return (window.Misfits(word.lost, word.won) & word.mask) == 0;
    });
  }

  std::array<std::vector<Candidate>, 3> runs_;
  // By their first value, and then all of them.
  std::array<std::vector<Candidate>, 4> by_first_;
};

}  // namespace

// Joins the words that most often stand together in a sample, and drops those that are least used.
class Dictionary::Learner {
 public:
  explicit Learner(std::span<const Value> values) {
    // An odd step, so as not to fall in with the rhythm of the index.
    const size_t step = (values.size() / kSpanEntries / kSampleSpans) | 1;
    for (size_t first = 0; first < values.size(); first += step * kSpanEntries)
      sample_.emplace_back(values.subspan(first));
    for (const Value value : {kDrawn, kLost, kWon}) {
      for (const int length : {1, 4, 16, 64, 256, int{kSpanEntries}})
        words_.push_back(Word::Run(value, length));
    }
    std::ranges::sort(words_, std::greater());
  }

  Dictionary Learn() {
    for (int round = 0; round < kRounds; ++round) Improve();
    Dictionary dictionary;
    for (size_t code = 0; code < kWords; ++code) {
      const Word& word = words_[std::min(code, words_.size() - 1)];
      dictionary.lengths_[code] = static_cast<uint16_t>(word.length);
      dictionary.patterns_[code] = {word.lost, word.won};
    }
    return dictionary;
  }

 private:
  static constexpr size_t kSampleSpans = 800;
  static constexpr int kRounds = 24;
  static constexpr size_t kNewWordsPerRound = 16;

  void Improve() {
    const Speller speller(words_);
    std::vector<int> uses(kWords);
    std::vector<int> pairs(kWords * kWords);
    std::string codes;
    for (const Span& span : sample_) {
      codes.clear();
      speller.Spell(span, codes);
      for (size_t i = 0; i < codes.size(); ++i) {
        const auto code = static_cast<uint8_t>(codes[i]);
        ++uses[code];
        if (i > 0) ++pairs[static_cast<uint8_t>(codes[i - 1]) * kWords + code];
      }
    }
    std::map<Word, int> joined;
    for (size_t pair = 0; pair < pairs.size(); ++pair) {
      if (pairs[pair] < 2) continue;
      if (const auto word = words_[pair / kWords].Then(words_[pair % kWords]))
        joined[*word] += pairs[pair];
    }
    for (const Word& word : words_) joined.erase(word);

    std::vector<std::pair<int, Word>> ranked;
    ranked.reserve(joined.size() + words_.size());
    for (const auto& [word, count] : joined) ranked.emplace_back(count, word);
    KeepBest(ranked, kNewWordsPerRound);
    for (size_t code = 0; code < words_.size(); ++code) {
      // A run that the sample lacks may yet fill other parts of the table.
      const Word& word = words_[code];
      const bool is_needed = word.length == 1 || word.length == int{kSpanEntries} ||
                             (word.is_run() && (word.length == 16 || word.length == 256));
      if (is_needed || uses[code] > 0)
        ranked.emplace_back(is_needed ? INT32_MAX : uses[code], word);
    }
    KeepBest(ranked, kWords);
    words_.clear();
    for (const auto& [count, word] : ranked) words_.push_back(word);
    std::ranges::sort(words_, std::greater());
  }

  static void KeepBest(std::vector<std::pair<int, Word>>& ranked, size_t most) {
    std::ranges::sort(ranked, std::greater());
    if (ranked.size() > most) ranked.resize(most);
  }

  std::vector<Span> sample_;
  std::vector<Word> words_;
};

Dictionary Dictionary::Learn(std::span<const Value> values) { return Learner(values).Learn(); }

std::optional<Dictionary> Dictionary::Parse(std::string_view bytes) {
  const auto dictionary = FromBytes<Dictionary>(bytes);
  const auto is_sound = [](const Pattern& pattern) { return (pattern.lost & pattern.won) == 0; };
  if (!std::ranges::all_of(dictionary.patterns_, is_sound)) return std::nullopt;
  return dictionary;
}

std::string Dictionary::Pack(std::span<const Value> values) const {
  std::array<Word, kWords> words;
  for (size_t code = 0; code < kWords; ++code)
    words[code] = {lengths_[code], patterns_[code].lost, patterns_[code].won};
  const Speller speller(words);
  std::string codes;
  for (size_t first = 0; first < values.size(); first += kSpanEntries)
    speller.Spell(Span(values.subspan(first)), codes);
  return codes;
}

std::optional<size_t> Dictionary::SpanSize(std::string_view codes) const {
  uint32_t entries = 0;
  for (size_t size = 0; size < codes.size();) {
    entries += lengths_[static_cast<uint8_t>(codes[size++])];
    if (entries >= kSpanEntries) return size;
  }
  return std::nullopt;
}

}  // namespace crownhead::tablebase
