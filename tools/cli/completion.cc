#include "tools/cli/completion.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace crownhead::cli {
namespace {

constexpr std::string_view kBashScript = R"script(# bash completion for crownhead
_crownhead() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local word command='' flags='' words='' paths=''
  # --flag=value comes as three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $current == = ]] && current=
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ -z $command && " @COMMANDS@ " == *" $word "* ]] && command=$word
  done
  case $command in
@CASES@  esac
  if [[ $current == -* ]]; then
    words="$flags --help" paths=
  elif [[ -z $command && ($COMP_CWORD == 1 || $previous == help) ]]; then
    words='@COMMANDS@'
  fi
  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$current"
    [[ -z $paths ]] || compgen "$paths" -- "$current"
  )
  [[ -z $paths ]] || compopt -o filenames 2>/dev/null
  return 0
}
complete -F _crownhead crownhead
)script";

constexpr std::string_view kZshScript = R"script(#compdef crownhead
_crownhead() {
  local command=@DEFAULT@
  local -a commands=(
@COMMANDS@  )
  if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
    _describe command commands
    return
  elif [[ $words[2] != -* ]]; then
    command=$words[2]
    shift words
    ((CURRENT--))
  fi
  case $command in
@CASES@  esac
}
if [[ $funcstack[1] == _crownhead ]]; then _crownhead "$@"; else compdef _crownhead crownhead; fi
)script";

// What may follow a flag.
struct Offer {
  std::string words;
  bool files = false;
  bool folders = false;
};

Offer OfferFor(const Flag& flag) {
  Offer offer;
  std::vector<std::string_view> words;
  if (flag.choices != nullptr) words = flag.choices();
  for (const std::string_view form : absl::StrSplit(flag.value, '|', absl::SkipEmpty())) {
    offer.files |= form == "FILE";
    offer.folders |= form == "DIR";
    if (absl::ascii_islower(form[0])) words.push_back(form);
  }
  offer.words = absl::StrJoin(words, " ");
  return offer;
}

std::string BashAction(const Flag& flag) {
  const Offer offer = OfferFor(flag);
  return absl::StrCat("words='", offer.words, "'",
                      offer.files     ? " paths=-f"
                      : offer.folders ? " paths=-d"
                                      : "");
}

std::string BashCase(const Command& command, bool is_default) {
  std::vector<std::string> flags;
  std::string values;
  for (const Flag& flag : command.flags) {
    flags.push_back(absl::StrCat("--", flag.name));
    if (!flag.value.empty())
      absl::StrAppend(&values, "        ", flags.back(), ") ", BashAction(flag), " ;;\n");
  }
  if (command.operand != nullptr)
    absl::StrAppend(&values, "        *) ", BashAction(*command.operand), " ;;\n");
  return absl::StrFormat(
      "    %s%s)\n      flags='%s'\n      case $previous in\n%s      esac\n      ;;\n",
      command.name, is_default ? " | ''" : "", absl::StrJoin(flags, " "), values);
}

// For use within single quotes, where zsh also gives brackets and colons a meaning.
std::string ZshText(std::string_view text) {
  return absl::StrReplaceAll(text, {{"'", R"('\'')"}, {"[", "\\["}, {"]", "\\]"}, {":", "\\:"}});
}

std::string ZshValue(const Flag& flag) {
  const Offer offer = OfferFor(flag);
  const std::string_view paths = offer.files ? "_files" : offer.folders ? "_files -/" : "";
  std::string action = offer.words.empty() ? " " : absl::StrCat("(", offer.words, ")");
  if (!paths.empty())
    action = offer.words.empty() ? std::string(paths)
                                 : absl::StrCat("{compadd ", offer.words, "; ", paths, "}");
  return absl::StrCat(":", flag.value, ":", action);
}

std::string ZshCase(const Command& command) {
  std::string text = absl::StrCat("    ", command.name, ") _arguments");
  for (const Flag& flag : command.flags) {
    const bool has_value = !flag.value.empty();
    absl::StrAppend(&text, " \\\n      '--", flag.name, has_value ? "=[" : "[", ZshText(flag.help),
                    "]", has_value ? ZshValue(flag) : "", "'");
  }
  if (command.operand != nullptr)
    absl::StrAppend(&text, " \\\n      ':", ZshValue(*command.operand), "'");
  return text + " \\\n      '--help[Describe this command.]' ;;\n";
}

}  // namespace

std::string BashCompletion(std::span<const Command> commands) {
  std::vector<std::string_view> names;
  std::string cases;
  for (const Command& command : commands) {
    cases += BashCase(command, names.empty());
    names.push_back(command.name);
  }
  return absl::StrReplaceAll(kBashScript,
                             {{"@COMMANDS@", absl::StrJoin(names, " ")}, {"@CASES@", cases}});
}

std::string ZshCompletion(std::span<const Command> commands) {
  std::string summaries;
  std::string cases;
  for (const Command& command : commands) {
    absl::StrAppend(&summaries, "    '", command.name, ":", ZshText(command.summary), "'\n");
    cases += ZshCase(command);
  }
  return absl::StrReplaceAll(
      kZshScript,
      {{"@DEFAULT@", commands.front().name}, {"@COMMANDS@", summaries}, {"@CASES@", cases}});
}

}  // namespace crownhead::cli
