// The libraries' headers, which bazel/precompile.sh has the compiler read once for many files.
// No source includes this file, and each source must still include what it uses: the build from
// Debian's packages has no such help.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/time/time.h"
#include "nlohmann/json.hpp"

#ifdef PRECOMPILE_FOR_TESTS
#include "gmock/gmock.h"
#endif

// Never called. The templates that these functions use are instantiated once too.
namespace precompiled {

template <class T>
void UseValue(T value) {
  std::vector<T> list = {value};
  list.push_back(value);
  list.push_back(T(value));
  list.insert(list.end(), list.begin(), list.end());
  list = std::vector<T>(std::span<const T>(list).size());
  std::optional<T> maybe = value;
  maybe = maybe.value_or(value);
  absl::StatusOr<T> result = absl::CancelledError();
  absl::StatusOr<std::optional<T>> maybe_result = maybe;
  result = *std::move(result);
  (void)std::ranges::find(list, value);
#ifdef PRECOMPILE_FOR_TESTS
  EXPECT_EQ(value, value);
  EXPECT_THAT(list, testing::ElementsAre(value));
#endif
}

template <class Json>
void UseJson(const std::string& text, std::string_view view) {
  Json json = {{"text", text}, {"view", view}, {"int", 1}, {"real", 0.5}, {"bool", true}};
  json["key"].push_back(Json::array({uint64_t{1}, nullptr, std::vector<std::string>()}));
  json.update(Json::parse(text, nullptr, false));
  json[text] = json.at(0).template get<std::string>() + json.value("key", "") + json.dump();
  json[0] = json.contains("key") && json == json.at("key").template get<int>();
  for (const auto& item : json.items()) json.erase(item.key());
#ifdef PRECOMPILE_FOR_TESTS
  EXPECT_EQ(json, json);
#endif
}

inline void UseTemplates(const std::string& text, std::string_view view) {
  UseValue(1);
  UseValue(uint64_t{1});
  UseValue(0.5);
  UseValue(text);
  UseValue(view);
  UseJson<nlohmann::ordered_json>(text, view);
  const std::vector<std::string> words = absl::StrSplit(view, ' ', absl::SkipEmpty());
  const std::vector<std::string_view> views = absl::StrSplit(view, ' ');
  (void)absl::StrFormat("%s %s %d %f", absl::StrJoin(words, ""), view, 1, 0.5);
  (void)(std::filesystem::path(text) / view / absl::StrJoin(views, "")).string();
  (void)std::mt19937_64(1)();
  (void)std::optional<std::chrono::nanoseconds>(std::chrono::milliseconds(1));
#ifdef PRECOMPILE_FOR_TESTS
  UseJson<nlohmann::json>(text, view);
  EXPECT_THAT(text, testing::HasSubstr("text"));
  EXPECT_THAT(text, testing::Not(testing::StartsWith("text")));
#endif
}

}  // namespace precompiled
