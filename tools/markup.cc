#include "tools/markup.h"

#include <sstream>

#include "boost/property_tree/ptree.hpp"
#include "boost/property_tree/xml_parser.hpp"

namespace crownhead {
namespace {

using boost::property_tree::ptree;

void AddTo(ptree& parent, const Markup& node) {
  ptree& tree = parent.add(node.name.empty() ? "<xmltext>" : node.name, node.text);
  for (const auto& [name, value] : node.attributes) tree.put("<xmlattr>." + name, value);
  for (const Markup& child : node.children) AddTo(tree, child);
}

}  // namespace

std::string Markup::Format() const {
  ptree document;
  AddTo(document, *this);
  std::ostringstream out;
  write_xml(out, document);
  // The first line declares XML, which HTML must not and SVG need not.
  return out.str().substr(out.view().find('\n') + 1) + "\n";
}

}  // namespace crownhead
