// The external representation of block designs, from designtheory.org, which DESIGN writes. Points count from 0.
#include <pugixml.hpp>

#include "formats/readers.hpp"

namespace avoidance::formats {

bool is_xml(Text text) {
  static const Pattern tag(R"(\s*<[?!A-Za-z])");
  return tag.front(text.characters).has_value();
}

Games read_xml(Text text, Draft draft) {
  draft.limits->reserve_memory(12.0 * text.characters.size(), "the file");
  std::size_t row = text.first_row;
  std::ptrdiff_t counted_to = 0;
  const auto row_at = [&](std::ptrdiff_t offset) {  // offsets only grow
    offset = std::clamp(offset, counted_to, std::ssize(text.characters));
    return row += std::count(text.characters.begin() + std::exchange(counted_to, offset),
                             text.characters.begin() + offset, '\n');
  };
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.characters.data(), text.characters.size(),
                           pugi::parse_default | pugi::parse_trim_pcdata, pugi::encoding_utf8);
  if (!parsed) refuse(row_at(parsed.offset), "the XML is broken: {}", parsed.description());
  Games games;
  draft.format = "designtheory.org XML";
  for (const pugi::xpath_node& found :
       document.select_nodes("/block_design | /*/block_design | /*/designs/block_design")) {
    const pugi::xml_node design = found.node();
    draft.row = row_at(design.offset_debug());
    draft.name = design.attribute("id").value();
    draft.points = point_count(design.attribute("v").value(), draft.row);
    draft.labels.clear();
    for (int point = 0; point < *draft.points; ++point) draft.labels.push_back(std::to_string(point));
    Table blocks(draft.limits);
    for (const pugi::xml_node block : design.child("blocks").children()) {
      blocks.start_row(row_at(block.offset_debug()));
      for (const pugi::xml_node point : block.children()) blocks.add_word(point.text().get());
    }
    if (const std::size_t stated = design.attribute("b").as_ullong(blocks.rows().size());
        stated != blocks.rows().size() || !design.child("blocks"))
      refuse(draft.row, "the design must list its {} blocks, not {}", stated, blocks.rows().size());
    append(games, Draft(draft).game(blocks.rows()));
  }
  if (games.empty())
    throw InputError("this is XML with the root " + shown(document.document_element().name()) +
                     ", and the only XML that is read is designtheory.org's, with a block_design");
  return games;
}

}  // namespace avoidance::formats
