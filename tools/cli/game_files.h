// Where a command's recorded games come from.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "api/records/filed_game.h"
#include "engine/base/line_reader.h"
#include "tools/cli/arguments.h"

namespace crownhead::cli {

inline constexpr Flag kFileFlag = {"file", "FILE", "A PDN file. '-' is standard input."};
inline constexpr Flag kNumberFlag = {"number", "N", "Only this game of the file, from 1."};
inline constexpr Flag kEncodingFlag = {"encoding", "NAME",
                                       "The file's encoding, such as windows-1251. Default: UTF-8, "
                                       "UTF-16 or Windows-1252, as detected."};

// A text file that a user has named, and the warnings about it.
class InputFile {
 public:
  // Gives the file to `read`, in the encoding of --encoding. "-" is standard input.
  static absl::Status Read(std::string_view path, const Arguments& arguments,
                           const Console& console,
                           const std::function<absl::Status(InputFile&, LineReader)>& read);

  // As a message names it.
  const std::string& name() const { return name_; }

  // Prints a problem after `place`. A warning that keeps coming is only counted, for the end.
  void Report(std::string_view place, const record::Problem& problem);
  // The same, for all of a game's.
  void Report(const record::GameRecord& game);

 private:
  struct Tally {
    int64_t count = 0;
    int64_t unsaid = 0;
    std::string first;
  };

  InputFile(std::string name, const Console& console) : name_(std::move(name)), console_(console) {}

  std::string name_;
  const Console& console_;
  std::map<std::string, Tally> warnings_;  // By kind.
};

// Calls `visit` with each game of `path` as it is read, or with the one that --number picks, until
// `visit` fails. A game that names no variant is of --game.
//
// Problems are reported as they are met. A bad game is visited too, and the whole then fails.
absl::Status ForEachFiledGame(std::string_view path, const Arguments& arguments,
                              const Console& console,
                              const std::function<absl::Status(FiledGame)>& visit);

}  // namespace crownhead::cli
