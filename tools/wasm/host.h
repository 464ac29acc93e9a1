// How a WebAssembly program talks to host.js.

#pragma once

#include <string_view>

#include "absl/status/status.h"
#include "api/json.h"

namespace crownhead::wasm {

// Each program defines this. An error goes to the host as the last object.
absl::Status Answer(std::string_view name, std::string_view input, std::string_view file);

void Send(const Json& object);
// False once the host wants a search to stop.
bool MayGoOn();

}  // namespace crownhead::wasm
