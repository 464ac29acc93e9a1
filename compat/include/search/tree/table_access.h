#pragma once

#include "search/tree/transposition_probe.h"  // IWYU pragma: export

namespace crownhead::tree {

using Recollection = TranspositionProbe;

template <class G>
uint64_t TableKey(const Node<G>& node, int depth) {
  return TranspositionKey(node, depth);
}

}  // namespace crownhead::tree
