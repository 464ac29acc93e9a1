// HTML and SVG as a tree. Boost's XML writer does the escaping, so text always stays text.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"

namespace crownhead {

// An element, or with no name, text.
struct Markup {
  struct Attribute {
    Attribute(const char* key, const absl::AlphaNum& text) : name(key), value(text.Piece()) {}
    std::string name;
    std::string value;
  };

  void Add(Markup child) { children.push_back(std::move(child)); }
  // An element without children closes itself, which only SVG and HTML's void elements may.
  std::string Format() const;

  std::string name;
  std::vector<Attribute> attributes;
  std::vector<Markup> children;
  std::string text;
};

inline Markup Tag(std::string name, std::vector<Markup::Attribute> attributes = {},
                  std::vector<Markup> children = {}) {
  return {std::move(name), std::move(attributes), std::move(children)};
}

Markup Text(const auto&... pieces) { return {.text = absl::StrCat(pieces...)}; }

// An element that holds only text.
Markup TextTag(std::string name, std::vector<Markup::Attribute> attributes, const auto&... pieces) {
  return Tag(std::move(name), std::move(attributes), {Text(pieces...)});
}

}  // namespace crownhead
