// Cuts the input into pieces that can be read alone, so that a stream of games needs memory for one game only. No game
// is handed over until all of its piece has been read.
#include "formats/read.hpp"

#include <fmt/core.h>

#include <new>
#include <utility>

#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/source.hpp"
#include "formats/words.hpp"
#include "paper/names.hpp"

namespace avoidance {
namespace formats {
namespace {

constexpr std::string_view plain_format_version = "1";
constexpr std::string_view construction_mark = "construction: ";
constexpr std::size_t max_piece_rows = 50'000'000;
constexpr std::size_t rows_to_recognise_graph6 = 16;

struct Directive {
  std::string key;
  std::string_view value;
};

// A comment such as "# points: 7".
Directive directive_of(std::string_view row) {
  const std::size_t colon = row.find_first_of(":=");
  if (!trimmed(row, padding).starts_with('#') || colon == std::string_view::npos) return {};
  return {keyword(row.substr(0, colon)), trimmed(row.substr(colon + 1), " \t,;")};
}

// "# points: the edges of K6" and "# points: 1 2 3" are only comments.
std::optional<int> stated_points(const Directive& directive, std::size_t row) {
  const std::string_view value = trimmed(trimmed(directive.value, "#"), padding);
  if (directive.key != "points" || value.empty()) return std::nullopt;
  const std::string_view word = value.substr(0, value.find_first_of(padding));
  const std::string_view rest = trimmed(value.substr(word.size()), padding);
  const bool listing =
      (!word.starts_with('-') && word.find_first_of("-[{") != std::string_view::npos) || contains(word, "..") ||
      (!rest.empty() &&
       (!is_numeral(word) || is_digit(rest.front()) || is_among(rest.front(), ".-") || rest.starts_with("to ")));
  return listing ? std::nullopt : std::optional(point_count(word, row));
}

bool is_json_row(std::string_view row) {
  row = trimmed(row);
  return row.starts_with('{') && row.ends_with('}') && contains(row, "\":") &&
         std::ranges::count(row, '{') == std::ranges::count(row, '}');
}

// NetworkX writes an edge as "0 1 {}", or as "0 1 {'weight': 2}".
std::string_view without_edge_attributes(std::string_view row) {
  static const Pattern edge(R"((\w+ \w+) \{(?:'.*':.*)?\})");
  const Pattern::Match found = row.ends_with('}') ? edge.whole(row) : std::nullopt;
  return found ? (*found)[1] : row;
}

struct Piece {
  std::string characters;
  std::size_t data_rows = 0;
  bool has_numbers = false;  // some row has no letters
  std::string first_data;
  Draft draft;

  Text text() const { return {characters, draft.row}; }
};

class Splitter {
 public:
  Splitter(RowSource& source, const Reading& reading, std::function<void(Games)> hand_over)
      : source_(source), reading_(reading), hand_over_(std::move(hand_over)) {}

  void run() {
    while (const std::optional<std::string_view> row = source_.next()) {
      take(without_edge_attributes(*row), source_.number());
      if (piece_.data_rows == rows_to_recognise_graph6 && !std::exchange(tried_graph6_, true) && read_as_graph6())
        return;
    }
    if (!read_as_graph6()) finish_piece();
  }

 private:
  void take(std::string_view row, std::size_t number) {
    if (piece_.characters.empty()) piece_.draft.row = number;
    if (!is_data_row(row)) {
      take_comment(row, number);
    } else if (row.starts_with(construction_mark) && is_game_name(trimmed(row.substr(construction_mark.size())))) {
      finish_piece();
      take_construction(trimmed(row.substr(construction_mark.size())), number);
      return;
    } else if (piece_.data_rows == 0 && !piece_.draft.points && reading_.detecting() && is_json_row(row)) {
      piece_.characters.clear();
      hand_over_(read_lists({std::string(row) + '\n', number}, {.row = number}, reading_));
      return;
    } else {
      if (piece_.data_rows++ == 0) piece_.first_data = shown(trimmed(row));
      piece_.has_numbers = piece_.has_numbers || longest_letter_run(row) == 0 || contains(row, "[");
    }
    if (const std::size_t size = piece_.characters.size() + row.size();
        size >= piece_.characters.capacity() && size > 65536)
      reading_.limits.reserve_memory(size, "the file");
    piece_.characters.append(row) += '\n';
    if (piece_.characters.size() > reading_.options.max_bytes || number - piece_.draft.row >= max_piece_rows) {
      refuse(number, fmt::format("a game may take at most {} bytes and {} rows",
                                 with_commas(reading_.options.max_bytes), with_commas(max_piece_rows)));
    }
  }

  void take_construction(std::string_view name, std::size_t number) {
    FileGame read{.name = std::string(name), .format = "a construction's name"};
    try {
      Construction built = construction_named(name, reading_.limits);
      const int points = reading_.options.points.value_or(built.points());
      if (reading_.options.keeps_constructions && points == built.points()) {
        read.construction = std::move(built);
      } else {
        read.game = Game(points, built.game(reading_.limits).lines());
      }
    } catch (const InputError& error) {
      refuse(number, error.what());
    }
    hand_over_({std::move(read)});
  }

  void take_comment(std::string_view row, std::size_t number) {
    const Directive directive = directive_of(row);
    if (const std::optional<int> points = stated_points(directive, number)) {
      if (piece_.draft.points) finish_piece();
      preamble_ = std::exchange(piece_, {.draft = {.row = number, .points = points, .settled = true}});
    } else if (directive.key == "labels" && piece_.draft.points && piece_.data_rows == 0) {
      Table table;
      table.add_split(directive.value, number);
      const Row labels = table.rows().empty() ? Row() : table.rows().front();
      if (std::ssize(labels) != *piece_.draft.points) return;
      piece_.draft.labels.clear();
      for (const std::string_view label : labels) piece_.draft.labels.emplace_back(label);
    } else if (directive.key == "command" && directive.value.starts_with("avoid ")) {
      hand_over_({});  // a listing of ours, which may have no game
    } else if (directive.key == "plainformat" && trimmed(directive.value, padding) != plain_format_version) {
      refuse(number, fmt::format("this program reads version {} of the plain format, not {}", plain_format_version,
                                 shown(directive.value)));
    }
  }

  // What stands above the first "# points:" row is a title, or the lines that the row belongs to, or a game of its own.
  void finish_piece() {
    constexpr std::size_t longest_title = 3;
    Piece preamble = std::exchange(preamble_, {});
    Piece piece = std::exchange(piece_, {});
    if (preamble.data_rows > 0) {
      if (!preamble.has_numbers && preamble.data_rows <= (piece.data_rows > 0 ? longest_title : 1)) {
        piece.draft.notes.push_back(preamble.first_data + ", above the number of points, is taken as a title");
      } else if (piece.data_rows == 0) {
        preamble.draft.points = piece.draft.points;
        preamble.draft.settled = true;
        piece = std::move(preamble);
      } else {
        read_piece(preamble);
      }
    }
    if (piece.data_rows > 0 || piece.draft.points || is_pg(piece.text())) read_piece(piece);
  }

  void read_piece(const Piece& piece) { hand_over_(read_text(piece.text(), piece.draft, reading_)); }

  // Reads all the rest, if the input is a list of graphs.
  bool read_as_graph6() {
    const bool detected = reading_.detecting() && !piece_.draft.points && looks_like_graph6(piece_.text());
    if (!detected && !reading_.is(InputFormat::graph6)) return false;
    bool at_top = true;
    piece_.text().for_each_row([&](std::string_view row, std::size_t number) {
      const bool title = is_data_row(row) && at_top && contains(trimmed(row, padding), " ");
      at_top = at_top && (title || !is_data_row(row));
      if (!title) hand_over_(read_graph6_row(row, number, reading_));
    });
    while (const std::optional<std::string_view> row = source_.next())
      hand_over_(read_graph6_row(*row, source_.number(), reading_));
    return true;
  }

  RowSource& source_;
  const Reading& reading_;
  std::function<void(Games)> hand_over_;
  Piece preamble_;
  Piece piece_;
  bool tried_graph6_ = false;
};

void read_stream(const std::function<ByteStream()>& open, const std::string& name, bool may_be_empty,
                 const ReadOptions& options, const Limits& limits, const GameVisitor& visit) {
  bool visiting = false;  // what the visitor throws is not about the file
  bool found = may_be_empty;
  const auto hand_over = [&](Games games) {
    for (const FileGame& read : games) {
      if (options.strict && !read.doubts.empty()) throw InputError("the reading is in doubt: " + read.doubts.front());
    }
    visiting = found = true;
    for (FileGame& read : games) {
      read.notes.insert(read.notes.end(), read.doubts.begin(), read.doubts.end());
      visit(std::move(read));
    }
    visiting = false;
  };
  try {
    RowSource source(open(), options.max_bytes);
    const Reading reading{options, limits};
    Splitter(source, reading, hand_over).run();
    if (!found) {
      throw InputError(fmt::format("the file {}; a game needs a line, or the row '# points: N'",
                                   source.number() == 0 ? "is empty" : "holds no game"));
    }
  } catch (const InputError& error) {
    if (visiting) throw;
    throw InputError(fmt::format("{}: {}", name, error.what()));
  } catch (const LimitReached& limit) {  // a limit that the user did not set is the machine's
    if (visiting || limit.reason != StopReason::memory || limits.memory != orbits::default_memory()) throw;
    throw InputError(name + ": the file is too large for the memory that this process may use");
  } catch (const std::bad_alloc&) {
    if (visiting) throw;
    throw LimitReached(StopReason::memory, name + " is too large for the memory that this process may use");
  }
}

}  // namespace
}  // namespace formats

std::string FileGame::summary() const {
  if (construction) return fmt::format("read as {}: {}", format, counted(construction->points(), "point"));
  const bool from_zero = !game.labels().empty() && game.labels().front() == "0" &&
                         game.labels().back() == std::to_string(game.points() - 1);
  return fmt::format("read as {}: {}{}, {}", format, counted(game.points(), "point"),
                     from_zero ? " (numbered from 0)" : "", counted(game.lines().size(), "line"));
}

void read_game_file(const std::string& path, const ReadOptions& options, const Limits& limits,
                    const GameVisitor& visit) {
  formats::read_stream([&] { return formats::open_file(path, options.max_bytes, limits); },
                       path == "-" ? "standard input" : path, path == "-", options, limits, visit);
}

void read_game_bytes(std::string_view bytes, const std::string& name, const ReadOptions& options, const Limits& limits,
                     const GameVisitor& visit) {
  const auto next = [&] {
    const std::string_view part = bytes.substr(0, 1 << 16);
    bytes.remove_prefix(part.size());
    return part;
  };
  formats::read_stream([&] { return next; }, name, false, options, limits, visit);
}

}  // namespace avoidance
