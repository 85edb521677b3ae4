// Chooses among the readers of rows. A flag decides. Otherwise the first reader that the rows are likely for gives the
// answer, or the reason for refusing them; and each other reader that accepts them and finds another game is a doubt.
#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

struct RowReader {
  InputFormat format;
  Fit (*fit)(Rows);
  Games (*read)(Rows, Draft);
};

// What the reader finds when its flag is given; nothing if it declines, or has doubts of its own.
Games rival_games(const RowReader& reader, Rows rows, Draft draft) {
  const Fit fit = reader.fit(rows);
  const auto is_sound = [&](const FileGame& read) {
    return read.doubts.empty() &&
           (fit > Fit::remote || (read.game.reduction().holding_another == 0 &&
                                  points_in_no_line(read.game.points(), read.game.lines()) == 0));
  };
  draft.chosen = reader.format;
  draft.doubts.clear();
  try {
    Games games = fit == Fit::none ? Games() : reader.read(rows, std::move(draft));
    return std::ranges::all_of(games, is_sound) ? std::move(games) : Games();
  } catch (const InputError&) {
    return {};
  }
}

// The last reader takes what no other is likely for.
Games choose(std::span<const RowReader> readers, Rows rows, const Draft& draft) {
  const auto flagged = std::ranges::find(readers, draft.chosen, &RowReader::format);
  if (flagged != readers.end() && !rows.empty()) return flagged->read(rows, draft);
  if (rows.empty() || draft.settled || draft.is(InputFormat::rows) || draft.is(InputFormat::names))
    return readers.back().read(rows, draft);
  const RowReader& chosen = *std::find_if(readers.begin(), readers.end() - 1,
                                          [&](const RowReader& reader) { return reader.fit(rows) == Fit::likely; });
  Games games = chosen.read(rows, draft);
  for (const RowReader& reader : readers) {
    if (&reader == &chosen || !draft.detecting()) continue;
    const Games others = rival_games(reader, rows, draft);
    if (others.empty() || std::ranges::equal(games, others, {}, &FileGame::game, &FileGame::game)) continue;
    const Game& other = others.front().game;
    const std::string size = others.size() > 1
                                 ? counted(others.size(), "game")
                                 : counted(other.points(), "point") + " and " + counted(other.lines().size(), "line");
    const std::string doubt = fmt::format("this is taken as {}; to read it as {}, with {}, use {}", games[0].format,
                                          others[0].format, size, draft.flag(reader.format));
    for (FileGame& read : games) read.doubts.push_back(doubt);
  }
  return games;
}

// The runs of rows with no blank row or comment between them.
std::vector<Rows> paragraphs_of(Rows rows) {
  std::vector<Rows> paragraphs;
  while (!rows.empty()) {
    const auto last =
        std::ranges::adjacent_find(rows, [](const Row& a, const Row& b) { return b.number > a.number + 1; });
    paragraphs.push_back(rows.first(std::min<std::size_t>(last - rows.begin() + 1, rows.size())));
    rows = rows.subspan(paragraphs.back().size());
  }
  return paragraphs;
}

Fit paragraphs_fit(Rows rows) {
  const std::vector<Rows> paragraphs = paragraphs_of(rows);
  return paragraphs.size() > 1 && std::ranges::min(paragraphs, {}, &Rows::size).size() >= 3 ? Fit::possible : Fit::none;
}

Games read_paragraphs(Rows rows, Draft draft);

template <InputFormat layout>
constexpr RowReader header_reader{
    layout, [](Rows rows) { return has_header(rows, layout) ? Fit::likely : Fit::none; },
    [](Rows rows, Draft draft) { return read_under_header(rows, layout, std::move(draft)); }};

constexpr auto frames = std::to_array<RowReader>({
    {InputFormat::paragraphs, paragraphs_fit, read_paragraphs},
    header_reader<InputFormat::header>,
    header_reader<InputFormat::hmetis>,
    {InputFormat::metis, [](Rows rows) { return rows.size() > 2 && rows[0].size() <= 4 ? Fit::possible : Fit::none; },
     read_metis},
    {InputFormat::plain, headless_fit, read_headless},
});

Games read_paragraphs(Rows rows, Draft draft) {
  Games games;
  draft.format = "paragraphs of rows, each a game";
  for (const Rows paragraph : paragraphs_of(rows))
    append(games, choose(std::span(frames).subspan(1), paragraph, draft));
  return games;
}

// "1-2-4", alone on its row.
Fit hyphens_fit(Rows rows) {
  static const Pattern joined(R"(\w+(?:-+\w+)+)");
  return std::ranges::all_of(rows, [](const Row& row) { return row.size() == 1 && joined.whole(row[0]); }) ? Fit::likely
                                                                                                           : Fit::none;
}

Games read_hyphens(Rows rows, Draft draft) {
  Table lines(draft.limits);
  for (const Row& row : rows) {
    lines.start_row(row.number);
    for (const std::string_view word : row) {
      for (const std::string_view point : split(word, "-")) lines.add_word(point);
    }
  }
  draft.format = "rows of points joined by hyphens";
  return draft.game(lines.rows());
}

// Nobody writes the number of a point as 011.
Fit plain_fit(Rows rows) {
  const auto padded = [](const Row& row) { return !row.empty() && row[0].size() > 2 && row[0].starts_with('0'); };
  return std::ranges::any_of(rows, padded) ? Fit::none : Fit::possible;
}

// Some programs start each row with its length, or end it with 0.
Games read_plain(Rows rows, Draft draft) {
  const auto counts_itself = [](const Row& row) { return row.size() > 2 && whole_number(row[0]) == row.size() - 1; };
  const auto terminated = [](const Row& row) { return row.size() > 1 && row[row.size() - 1] == "0"; };
  if (draft.bare_words && rows.size() > 2 &&
      (std::ranges::all_of(rows, counts_itself) || std::ranges::all_of(rows, terminated)))
    draft.doubt(InputFormat::plain, "every row starts with its length or ends with 0; if that is a point");
  return draft.game(rows);
}

constexpr auto shapes = std::to_array<RowReader>({
    {InputFormat::hyphens, hyphens_fit, read_hyphens},
    {InputFormat::matrix, matrix_fit,
     [](Rows rows, Draft draft) { return read_matrix(rows, false, std::move(draft)); }},
    {InputFormat::matrix_columns, matrix_fit,
     [](Rows rows, Draft draft) { return read_matrix(rows, true, std::move(draft)); }},
    {InputFormat::packed_columns, packed_columns_fit, read_packed_columns},
    {InputFormat::packed_designs, packed_designs_fit, read_packed_designs},
    {InputFormat::packed, packed_fit, read_packed},
    {InputFormat::plain, plain_fit, read_plain},
});

// Base lines are packed if their characters are points of the group, and the words themselves are not.
bool are_packed_base_lines(Rows rows, const Draft& draft) {
  if (draft.settled || !draft.detecting() || packed_fit(rows) != Fit::likely) return false;
  const auto is_point = [&](std::string_view word) {
    if (!draft.group)
      return is_infinity(word) ||
             (whole_number(word).value_or(huge) <= draft.modulus && (word.size() == 1 || word[0] != '0'));
    const auto has_it = [&](const Row& cycle) { return std::ranges::find(cycle, word) != cycle.end(); };
    return whole_number(word).value_or(huge) <= draft.group->degree ||
           std::ranges::any_of(draft.group->cycles.rows(), has_it);
  };
  const auto is_packed = [&](std::string_view word) {
    return !is_point(word) && std::ranges::all_of(word, [&](const char& c) { return is_point({&c, 1}); });
  };
  return std::ranges::all_of(rows, [&](const Row& row) { return std::ranges::all_of(row, is_packed); });
}

}  // namespace

Games read_counted_rows(Rows rows, Draft draft) {
  return draft.modulus > 0 || draft.group ? read_shape(rows, std::move(draft)) : choose(frames, rows, draft);
}

Games read_shape(Rows rows, Draft draft) {
  if (draft.modulus == 0 && !draft.group) return choose(shapes, rows, draft);
  const bool packed = draft.is(InputFormat::packed) || are_packed_base_lines(rows, draft);
  return packed ? read_packed(rows, std::move(draft)) : draft.game(rows);
}

Games read_incidences(Rows pairs, Draft draft) {
  std::ranges::stable_sort(pairs, {}, [](const Row& pair) { return pair[0]; });
  Table lines(draft.limits);
  for (std::size_t place = 0; place < pairs.size(); ++place) {
    if (place == 0 || pairs[place][0] != pairs[place - 1][0]) lines.start_row(pairs[place].number);
    for (std::size_t column = 1; column < pairs[place].size(); ++column) lines.add_word(pairs[place][column]);
  }
  return draft.game(lines.rows());
}

}  // namespace avoidance::formats
