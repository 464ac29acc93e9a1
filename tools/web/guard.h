// Keeps other sites' pages from using the server through the user's browser.

#pragma once

#include <string_view>

namespace crownhead::web {

// Whether a request is for this server by a name that no other site can take. A site can point its
// own name at this machine, but it cannot make a browser send `localhost` or a bare address for it.
// `listening` is the name that the user chose to listen on.
bool IsOwnHost(std::string_view host, std::string_view listening);

// Whether a request with this Origin comes from a page that `host` served.
bool IsOwnOrigin(std::string_view origin, std::string_view host);

bool IsLoopback(std::string_view name);

}  // namespace crownhead::web
