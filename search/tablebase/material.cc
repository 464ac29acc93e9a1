#include "search/tablebase/material.h"

#include <algorithm>
#include <utility>

namespace crownhead::tablebase {
namespace {

std::string Name(Force force) {
  const auto part = [](int count, const char* letter) {
    return count == 0 ? "" : std::to_string(count) + letter;
  };
  return part(force.men, "m") + part(force.kings, "k");
}

bool CanBecome(Force from, Force to) { return to.men <= from.men && to.size() <= from.size(); }

bool CanBecome(Material from, Material to) {
  return CanBecome(from.black, to.black) && CanBecome(from.white, to.white);
}

int Men(Material material) { return material.black.men + material.white.men; }

}  // namespace

std::string Name(Material material) { return Name(material.black) + "-" + Name(material.white); }

std::string Name(Material material, Part part) {
  return Name(material) + (part.is_whole() ? "" : "-part" + std::to_string(part.number));
}

std::optional<Material> FindSlice(std::string_view name) {
  for (const Material slice : SlicesUpTo(kMostPieces)) {
    if (Name(slice) == name || Name(slice.Swapped()) == name) return slice;
  }
  return std::nullopt;
}

std::vector<Material> SlicesUpTo(int pieces) {
  std::vector<Material> slices;
  for (int black = 1; black < pieces; ++black) {
    for (int white = 1; black + white <= pieces; ++white) {
      for (int black_men = 0; black_men <= black; ++black_men) {
        for (int white_men = 0; white_men <= white; ++white_men) {
          const Material material = {{black_men, black - black_men},
                                     {white_men, white - white_men}};
          if (material.is_slice()) slices.push_back(material);
        }
      }
    }
  }
  // A capture leaves fewer pieces, and a crowning fewer men.
  std::ranges::stable_sort(slices, {},
                           [](Material slice) { return std::pair(slice.pieces(), Men(slice)); });
  return slices;
}

std::vector<Material> InputsOf(Material slice) {
  std::vector<Material> inputs = SlicesUpTo(slice.pieces());
  std::erase_if(inputs, [slice](Material other) {
    const bool is_reached = CanBecome(slice, other) || CanBecome(slice, other.Swapped());
    return !is_reached || (other.pieces() == slice.pieces() && Men(other) != Men(slice) - 1);
  });
  return inputs;
}

}  // namespace crownhead::tablebase
