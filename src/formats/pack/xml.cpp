#include "formats/pack/xml.hpp"

#include <iterator>

#include <pugixml.hpp>

#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

XmlElement element_of(pugi::xml_node node, int depth) {
  XmlElement element{
      node.name(), node.child_value(), {}, {}, static_cast<std::size_t>(node.offset_debug())};
  element.attributes.reserve(std::distance(node.attributes_begin(), node.attributes_end()));
  for (const pugi::xml_attribute attribute : node.attributes()) {
    element.attributes.emplace_back(attribute.name(), attribute.value());
  }
  if (depth == 0) return element;
  const auto is_element = [](pugi::xml_node inner) { return inner.type() == pugi::node_element; };
  element.children.reserve(std::count_if(node.begin(), node.end(), is_element));
  for (const pugi::xml_node inner : node) {
    if (is_element(inner)) element.children.push_back(element_of(inner, depth - 1));
  }
  return element;
}

}  // namespace

XmlElement read_xml(std::string_view document, int depth) {
  pugi::xml_document tree;
  const pugi::xml_parse_result result =
      tree.load_buffer(document.data(), document.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    throw InputError("not valid XML: " + lower_case(result.description()),
                     line_at(document, result.offset));
  }
  return element_of(tree, depth);
}

}  // namespace tessera::formats
