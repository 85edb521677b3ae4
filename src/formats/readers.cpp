// Chooses the reader of a text: by the user's flag, or else by the first signature that the text bears.
#include "formats/readers.hpp"

#include <fmt/core.h>

namespace avoidance::formats {
namespace {

struct TextReader {
  InputFormat format;
  bool (*signs)(Text);
  Games (*read)(Text, Draft);
  bool is_wrapping;  // it holds rows, to which a flag such as `matrix` or a "# points:" row still applies
};

constexpr auto text_readers = std::to_array<TextReader>({
    {InputFormat::xml, is_xml, read_xml, false},
    {InputFormat::pg, is_pg, read_pg, false},
    {InputFormat::pace, is_pace, read_pace, false},
    {InputFormat::monomials, is_monomials, read_monomials, false},
    {InputFormat::table, is_headed_table, read_headed_table, true},
    {InputFormat::lists, is_lists, read_lists, true},
});

// Formats of neighbouring programs, whose numbers would otherwise pass for lines.
void refuse_foreign(Text text, const Draft& draft) {
  static const std::pair<Pattern, std::string_view> formats[]{
      {R"((?i)%%MatrixMarket)", "Matrix Market"},
      {R"((?ms)\A_\w+ .*^[A-Z_]+\n[^{]|^(?:VERTEX_LABELS|N_VERTICES|F_VECTOR)$|"_ns": *\{)", "polymake's format"},
      {R"((?m)^Graph \d+, order \d+\.)", "the output of nauty's listg or showg"},
      {R"((?m)^[-+A-Za-z $=\d]*\bn *=? *\d+\s[\s$=\d]*g(?:\s|$))", "dreadnaut's input"},
      {R"(Simplicial complex with vertex set \()", "Sage's summary of a complex (print list(K.facets()))"},
      {R"((?m)\A(?:%.*\n|\s)*[\w:]+ ?\([\w:, ]+\),\n\s*[\w:]+ ?\([\w:, ]+\)[,.]$)", "HyperBench's format"},
      {R"((?mi)^\*(?:vertices|network) )", "Pajek's format"},
      {R"((?m)^\s*(?:strict )?(?:di)?graph\b[^\n=:]*\s*(?:\{\s*[^\d\s{]|\{[^}]*-[->]|\[\s+[a-z]))", "DOT or GML"},
      {R"((?m)\A(?:#.*\n|\s)*(?:OFF|ply)$|^f \d+[/ ].*\nf \d)", "a mesh (OFF, PLY or OBJ)"}};
  for (const auto& [signature, name] : formats) {
    if (signature.find(text.characters.starts_with('_') ? text.characters : text.head()))
      throw InputError(fmt::format("this looks like {}, which is not read; if each row is a line, use {}", name,
                                   draft.flag(InputFormat::rows)));
  }
}

// Takes out "mod n" where it follows base blocks or their title, and puts it in the draft. Nothing if there is none.
std::optional<std::string> without_modulus(Text text, Draft& draft) {
  static const Pattern modulus(R"((?i)[(\[]?\s*(?:\\[pb]?|\b)mod(?:ulo)?\s*\{?\s*(\d+)\s*\}?\s*[)\]]?[.,;]?)");
  static const Pattern base_title(R"((?i)base|starter|develop|difference)");
  if (!modulus.find(text.characters)) return std::nullopt;
  std::string rest;
  std::size_t last_modulus = 0;
  std::size_t last_block = 0;
  bool beside_blocks = false;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    const std::string_view data = is_data_row(row) ? row.substr(0, row.find('#')) : "";
    const std::string kept = modulus.replaced(std::string(data), " ");
    const bool has_block = !trimmed(kept).empty() && std::ranges::none_of(split(kept, " \t,;{}[]()\\"), is_real_word);
    if (has_block) last_block = number;
    const bool counts = kept != data && (has_block || trimmed(kept, " :$").empty() || base_title.find(kept));
    for (std::string_view left = data; const Pattern::Match found = counts ? modulus.find(left) : std::nullopt;) {
      const int stated = point_count((*found)[1], number);
      if (stated == 0 || (draft.modulus > 0 && stated != draft.modulus))
        refuse(number, "base blocks must have one modulus, above 0, not also " + shown((*found)[0]));
      draft.modulus = stated;
      last_modulus = number;
      beside_blocks = beside_blocks || has_block;
      left = {(*found)[0].end(), left.end()};
    }
    rest.append(counts ? trimmed(kept, " :") : row) += '\n';
  });
  if (beside_blocks && last_block > last_modulus)
    draft.doubt("row {} has no modulus of its own, and is developed too", last_block);
  return draft.modulus > 0 ? std::optional(rest) : std::nullopt;
}

}  // namespace

Games read_text(Text text, Draft draft) {
  const auto* flagged = std::ranges::find(text_readers, draft.chosen, &TextReader::format);
  if (flagged != text_readers.end() && !flagged->is_wrapping) return flagged->read(text, std::move(draft));
  if (!draft.labels.empty() && flagged == text_readers.end()) return read_rows(text, std::move(draft));
  const bool open = draft.detecting() && !draft.points;
  if (open) refuse_foreign(text, draft);
  for (const TextReader& reader : text_readers) {
    if (open && !reader.is_wrapping && reader.signs(text)) return reader.read(text, std::move(draft));
  }
  const std::optional<std::string> blocks = draft.is(InputFormat::rows) ? std::nullopt : without_modulus(text, draft);
  if (blocks) text.characters = *blocks;
  if (flagged != text_readers.end()) return flagged->read(text, std::move(draft));
  if (draft.is(InputFormat::tuples) || (draft.is(InputFormat::orbits) && !blocks))
    return read_lists(text, std::move(draft));
  for (const TextReader& reader : text_readers) {
    const bool ruled_out = reader.format == InputFormat::table && draft.is(InputFormat::rows);
    if (reader.is_wrapping && !ruled_out && reader.signs(text)) return reader.read(text, std::move(draft));
  }
  return read_rows(text, std::move(draft));
}

}  // namespace avoidance::formats
