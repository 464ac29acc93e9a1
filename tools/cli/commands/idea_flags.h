// The switches for the search's ideas, which `match` and `bench` take among their settings.

#pragma once

#include <optional>

#include "absl/status/status.h"
#include "engine/base/errors.h"
#include "search/request.h"
#include "tools/cli/arguments.h"
#include "tools/cli/command.h"

namespace crownhead::cli {

struct IdeaSetting {
  Flag flag;
  bool SearchFeatures::* enabled;
  // Whether it matters in a search with no clock and nothing to look up.
  bool is_in_bench = true;
};

inline constexpr IdeaSetting kIdeaSettings[] = {
    {{"aspiration", "on|off"}, &SearchFeatures::aspiration},
    {{"history", "on|off"}, &SearchFeatures::history},
    {{"table", "on|off"}, &SearchFeatures::table},
    {{"lookup", "on|off"}, &SearchFeatures::lookup, false},
    {{"quiescence", "on|off"}, &SearchFeatures::quiescence},
    {{"threats", "on|off"}, &SearchFeatures::threats},
    {{"extensions", "on|off"}, &SearchFeatures::extensions},
    {{"reductions", "on|off"}, &SearchFeatures::reductions},
    {{"futility", "on|off"}, &SearchFeatures::futility},
    {{"pacing", "on|off"}, &SearchFeatures::pacing, false},
};

inline absl::Status ReadIdeas(const Arguments& settings, SearchFeatures& features) {
  for (const IdeaSetting& idea : kIdeaSettings) {
    ASSIGN_OR_RETURN(const std::optional<bool> enabled, settings.OnOff(idea.flag));
    if (enabled.has_value()) features.*idea.enabled = *enabled;
  }
  return absl::OkStatus();
}

}  // namespace crownhead::cli
