// Puts the statements of a text together into games. A list of lists is a game; lists of points that follow each other
// are the lines of one; and a board or a group holds for the games after it, or for all if it comes last.
#include <fmt/core.h>

#include <set>
#include <utility>

#include "formats/meaning.hpp"
#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

enum class Use { title, ignored, board, labels, group, more_generators, line, games };

bool is_permutation_like(Value value) {
  return value.is(Kind::product) || (value.is(Kind::tuple) && depth_of(value) == 1);
}

// The statement's use, as far as it shows by itself.
Use own_use(const Statement& statement) {
  if (!statement.value) return Use::title;
  const Value value = unwrapped(*statement.value);
  const Role role = role_of(statement.name);
  const int depth = depth_of(value);
  if (role == Role::group || is_group(value)) return Use::group;
  if (role == Role::labels) return Use::labels;
  if (role == Role::board && (depth == 0 || (depth == 1 && statement.name.size() > 1))) return Use::board;
  if (value.is(Kind::word) && !statement.name.empty()) return Use::ignored;
  if (depth == 0) refuse_value(value, "expected a list of lines");
  return is_permutation_like(value) || (depth == 1 && !value.empty()) ? Use::line : Use::games;
}

// The tuples of words that a value is, or lists; nothing if it holds anything else.
std::vector<Value> tuple_points(Value value, bool lists_too) {
  const auto is_point = [&](Value entry) {
    return (entry.is(Kind::tuple) || (lists_too && entry.is(Kind::list))) && depth_of(entry) == 1;
  };
  if (value.is(Kind::tuple) && is_point(value)) return {value};
  if (value.is(Kind::call) || !std::ranges::all_of(value, is_point)) return {};
  return {value.begin(), value.end()};
}

bool repeats_an_entry(Value tuple) {
  std::set<std::string> seen;
  return !std::ranges::all_of(tuple, [&](Value entry) { return seen.insert(entry.spelling()).second; });
}

class ListReader {
 public:
  ListReader(Text text, Draft draft)
      : notation_(text, *draft.limits), statements_(parse_statements(notation_)), common_(std::move(draft)) {
    for (const Statement& statement : statements_)
      uses_.push_back(notation_.was_named_later(uses_.size()) ? Use::ignored : own_use(statement));
    find_generators();
    find_tuple_points();
    next_ = common_;
    set_aside_stray_lists();
  }

  Games read() {
    for (std::size_t place = 0; place < uses_.size(); ++place) preset(place);
    if (parts_.group.empty() && common_.modulus == 0 && common_.is(InputFormat::orbits))
      refuse(common_.row, "base lines need a group, such as 'group: (1,2,3)'");
    for (std::size_t place = 0; parts_.group.empty() && place < uses_.size(); ++place) {
      if (!notation_.was_named_later(place))
        common_.refuse_if_base_lines(statements_[place].name, statements_[place].row);
    }
    if (!common_.points && std::ranges::none_of(uses_, [](Use use) { return use == Use::line || use == Use::games; }))
      refuse(common_.row, "there is no list of lines");
    for (std::size_t place = 0; place < uses_.size(); ++place) take(statements_[place], uses_[place]);
    finish_lines();
    for (FileGame& read : games_) read.doubts.insert(read.doubts.end(), code_.begin(), code_.end());
    return std::move(games_);
  }

 private:
  // Tuples are generators if they go on with a group's row, or stand above lines in other brackets. Those with names
  // must stand above what is called base lines.
  void find_generators() {
    std::size_t last_lines = 0;
    std::size_t first_base = 0;
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      if (first_base == 0 && role_of(statements_[place].name) == Role::base_lines) first_base = place;
      if ((uses_[place] == Use::line &&
           !(statements_[place].name.empty() && is_permutation_like(*statements_[place].value))) ||
          uses_[place] == Use::games)
        last_lines = place;
    }
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      const bool after_group =
          place > 0 && (uses_[place - 1] == Use::group || uses_[place - 1] == Use::more_generators);
      const Statement& statement = statements_[place];
      if (!statement.value || !is_permutation_like(*statement.value)) continue;
      const bool goes_on = after_group && statements_[place - 1].row == statement.row;
      if (uses_[place] == Use::group
              ? role_of(statement.name) == Role::group
              : uses_[place] == Use::line &&
                    (place < first_base || (statement.name.empty() && (place < last_lines || goes_on))))
        uses_[place] = after_group ? Use::more_generators : Use::group;
    }
  }

  // Rows such as "{(0,0), (0,1)}" or "(0,0) (0,1)" are lines whose points are tuples, if the user says so or if some
  // tuple repeats an entry, as no line does.
  void find_tuple_points() {
    std::size_t rows = 0;
    std::size_t last_row = 0;
    std::size_t tuples = 0;
    bool repeats = false;
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      if (uses_[place] == Use::group) return;
      if (uses_[place] != Use::line && uses_[place] != Use::games) continue;
      const Statement& statement = statements_[place];
      const std::vector<Value> points = tuple_points(*statement.value, common_.is(InputFormat::tuples));
      if (points.empty()) return;
      const bool same_row = std::exchange(last_row, statement.row) == statement.row;
      if (!same_row || !statement.value->is(Kind::tuple)) ++rows;
      tuples += points.size();
      repeats = repeats || std::ranges::any_of(points, repeats_an_entry);
    }
    if (rows < 2 || tuples < 2 * rows) return;
    tuple_points_ = common_.is(InputFormat::tuples) || (common_.detecting() && repeats);
    if (tuple_points_) {
      std::ranges::replace(uses_, Use::games, Use::line);
      common_.doubt(InputFormat::lists, "each tuple is taken as a point; if it is a line");
    } else if (std::ranges::find(uses_, Use::games) != uses_.end()) {
      common_.doubt(InputFormat::tuples, "each list is taken as a game; if it is a line of tuples");
    }
  }

  // Beside a list of lines, a named list of numbers or a row of them is something else, such as an f-vector.
  void set_aside_stray_lists() {
    if (std::ranges::find(uses_, Use::games) == uses_.end()) return;
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      const Statement& statement = statements_[place];
      if (uses_[place] != Use::line || (statement.name.empty() && !statement.bare) ||
          role_of(statement.name) == Role::base_lines)
        continue;
      uses_[place] = role_of(statement.name) == Role::board ? Use::board : Use::ignored;
      const bool could_be_line =
          statement.bare ? statement.value->size > 2 : statement.name.size() > 1 && is_digit(statement.name.back());
      if (uses_[place] == Use::ignored && next_.notes.empty()) {
        (could_be_line ? next_.doubts : next_.notes)
            .push_back(fmt::format("skipped row {}, {}, which is no list of lines", statement.row,
                                   shown(statement.value->spelling())));
      }
    }
  }

  void preset(std::size_t place) {
    const std::optional<Value>& value = statements_[place].value;
    if (uses_[place] == Use::board && !parts_.board) parts_.board = value;
    if (uses_[place] == Use::labels && !parts_.labels) parts_.labels = value;
    if (uses_[place] != Use::group || !parts_.group.empty()) return;
    do {
      parts_.group.push_back(*statements_[place].value);
    } while (++place < uses_.size() && uses_[place] == Use::more_generators);
  }

  void take(const Statement& statement, Use use) {
    static const Pattern code(
        R"((?:for|while|if|del) .*|.*[-+*|]=.*|\w+\.(?:add|append|extend|remove|pop|discard)\w*\(.*|\w+ *= *[A-Za-z]\w* *[-+|].*)");
    if (use == Use::title && lines_ && next_.titles.empty())
      refuse(statement.row, "expected a list of points, not " + shown(statement.name));
    if (use != Use::line && use != Use::ignored) finish_lines();
    if (use == Use::title) next_.skip_title(statement.name, statement.row);
    if (use == Use::title && code_.empty() && code.whole(statement.name))
      code_.push_back(fmt::format("row {}, {}, is ignored; a file is data, and is never run as code", statement.row,
                                  shown(statement.name)));
    if (use == Use::board) parts_.board = statement.value;
    if (use == Use::labels) parts_.labels = statement.value;
    if (use == Use::group) parts_.group.clear();
    if (use == Use::group || use == Use::more_generators) parts_.group.push_back(*statement.value);
    if (use == Use::line) add_lines(*statement.value);
    if (use == Use::games) append(games_, read_value(*statement.value, parts_, next_draft(statement.name)));
  }

  void add_lines(Value value) {
    if (!lines_) lines_.emplace(common_, tuple_points_);
    if (tuple_points_) {
      const bool goes_on =
          value.is(Kind::tuple) && !lines_->rows().empty() && lines_->rows().back().number == value.row;
      if (!goes_on) lines_->start_line(value.row);
      for (const Value point : tuple_points(value, true)) lines_->add_point(point);
    } else if (value.is(Kind::product)) {
      for (const Value line : value) lines_->add_line(line);
    } else {
      lines_->add_line(value);
    }
  }

  void finish_lines() {
    if (!lines_) return;
    Draft draft = next_draft("");
    draft.format = "lists, one for each line";
    draft.row = lines_->rows().front().number;
    apply_parts(parts_, draft);
    const auto top = std::ranges::lower_bound(statements_, draft.row, {}, &Statement::row);
    const bool has_header = top != statements_.end() && top->bare;
    append(games_, (has_header ? read_counted_rows : read_shape)(lines_->rows(), std::move(draft)));
    lines_.reset();
  }

  Draft next_draft(const std::string& name) {
    Draft draft = std::exchange(next_, common_);
    if (!name.empty()) draft.name = name;
    return draft;
  }

  Notation notation_;
  std::deque<Statement> statements_;
  std::vector<Use> uses_;
  Draft common_;
  Games games_;
  Parts parts_;
  std::optional<LineTable> lines_;
  Draft next_;                     // with the titles since the last game
  std::vector<std::string> code_;  // a doubt about a statement that would change a list
  bool tuple_points_ = false;
};

}  // namespace

Games read_lists(Text text, Draft draft) { return ListReader(text, std::move(draft)).read(); }

}  // namespace avoidance::formats
