#include "formats/pack/xml.hpp"

#include <boost/property_tree/detail/rapidxml.hpp>

#include "tessera/error.hpp"

// pugixml is packaged without its source, so it cannot be compiled to WebAssembly. Boost's parser
// is all in its headers, and also leaves each name in its place in the text.

namespace tessera::formats {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;

XmlElement element_of(const rapidxml::xml_node<>& node, const char* start, int depth) {
  XmlElement element;
  element.name = node.name();
  element.offset = element.exists() ? node.name() - start : 0;
  for (const auto* key = node.first_attribute(); key != nullptr; key = key->next_attribute()) {
    element.attributes.emplace_back(key->name(), key->value());
  }
  for (const auto* inner = node.first_node(); inner != nullptr; inner = inner->next_sibling()) {
    if (inner->type() != rapidxml::node_element) {
      if (element.text.empty()) element.text = inner->value();
    } else if (depth > 0) {
      element.children.push_back(element_of(*inner, start, depth - 1));
    }
  }
  return element;
}

}  // namespace

XmlElement read_xml(std::string_view document, int depth) {
  std::string text(document);
  rapidxml::xml_document<> tree;
  try {
    tree.parse<rapidxml::parse_validate_closing_tags>(text.data());
  } catch (const rapidxml::parse_error& error) {
    throw InputError(std::string("not valid XML: ") + error.what(),
                     line_at(document, error.where<char>() - text.data()));
  }
  return element_of(tree, text.data(), depth);
}

}  // namespace tessera::formats
