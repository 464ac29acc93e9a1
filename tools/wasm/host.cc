#include "tools/wasm/host.h"

#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "eval/checkers/embedded_weights.h"
#include "eval/super_checkers/embedded_weights.h"
#include "nlohmann/json.hpp"
#include "search/book/embedded_books.h"
#include "search/tablebase/built_in.h"

namespace crownhead::wasm {
namespace {

// The host passes each argument by writing in a string that it has asked for.
std::deque<std::string> arguments;
std::deque<std::string> kept;
std::vector<EmbeddedFile> weights;
std::vector<EmbeddedFile> super_weights;
std::vector<EmbeddedFile> books;
std::vector<EmbeddedFile> tables;

}  // namespace

extern "C" {

[[clang::import_module("host"), clang::import_name("send")]] void HostSend(const char*, size_t);
[[clang::import_module("host"), clang::import_name("mayGoOn")]] bool HostMayGoOn();

[[clang::export_name("argument")]] char* Argument(size_t size) {
  return arguments.emplace_back(size, 0).data();
}

// Takes a name and its bytes. Weights and books count only before the first call.
[[clang::export_name("keep")]] void Keep() {
  const std::string_view name = kept.emplace_back(std::move(arguments[0]));
  const std::string_view bytes = kept.emplace_back(std::move(arguments[1]));
  (name.ends_with(".weights") ? (name.starts_with("super") ? super_weights : weights)
   : name.ends_with(".book")  ? books
                              : tables)
      .push_back({name, bytes});
  arguments.clear();
}

// Takes the arguments of Answer.
[[clang::export_name("call")]] void Call() {
  const absl::Status status = Answer(arguments[0], arguments[1], arguments[2]);
  if (!status.ok()) Send({{"error", status.message()}, {"done", true}});
  arguments.clear();
}

}  // extern "C"

void Send(const Json& object) {
  const std::string text = object.dump(-1, ' ', false, Json::error_handler_t::replace);
  HostSend(text.data(), text.size());
}

bool MayGoOn() { return HostMayGoOn(); }

}  // namespace crownhead::wasm

std::span<const crownhead::EmbeddedFile> crownhead::checkers::EmbeddedWeights() {
  return wasm::weights;
}

std::span<const crownhead::EmbeddedFile> crownhead::super_checkers::EmbeddedWeights() {
  return wasm::super_weights;
}

std::span<const crownhead::EmbeddedFile> crownhead::book::EmbeddedBooks() { return wasm::books; }

std::span<const crownhead::EmbeddedFile> crownhead::tablebase::BuiltInTables() {
  return wasm::tables;
}
