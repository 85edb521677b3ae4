// Any text without a signature. Each row is a comment, a title, a setting, a value in brackets, or a row of cells. A
// setting holds for all the games, until it is stated again.
#include "formats/notation.hpp"

namespace avoidance::formats {
namespace {

// What is only LaTeX's or Magma's spelling, or GAP's break of a row.
std::string without_markup(std::string text) {
  static const std::pair<Pattern, const char*> changes[]{
      {R"(\\(?:begin|end)(?:\{[^}\n]*\}|\[\w*\])+|\\[\\,;! \[\]]|~)", " "},
      {R"(\\(?:left|right|[bB]igg?[lr]?|q?quad|hline|\w+rule|item|centering|nonumber)\b|\\\n|\$)", ""},
      {R"(\\(?:math\w+|text\w*|caption)\{([^{}\n]*)\}|([_^])\{(\w+)\}|\\[pb]?(mod) ?\{?(\d+)\}?)", R"(\1\2\3\4\5)"},
      {R"((\{)@|@(\})|\\([{}]))", R"(\1\2\3)"},
      {R"(\\langle *(.*?)\\rangle)", R"(<\1>)"},
      {R"(\\[lc]?dots)", ".."}};
  for (const auto& [pattern, replacement] : changes) text = pattern.replaced(std::move(text), replacement);
  return text + '\n';
}

// After numbers any marker starts a comment. Elsewhere it needs a space on each side, as "#tag" may be a cell.
Word without_comment(Word row) {
  static const Pattern commented(R"((.*?)\s(?:#+|%+|//|/\*)(?:\s.*)?|([\d\s,;_]*[\d_;]) +(?:#|%|//)\D.*)");
  const std::string mask = has_any(row, "#%/") ? masked(row) : "";
  const Pattern::Match found = mask.empty() ? Pattern::Match() : commented.whole(mask);
  return found ? row.substr(0, found.group().size()) : row;
}

// Whether the row starts with a known call, or with anything in brackets but one list of words that ends on it.
bool starts_value(Word row) {
  static const Pattern opening(R"(([\w.]+)(?: *[<{]|\(| m)|<\(|[\[{(](?:"[^"]*"|[^"()\[\]{}])*(?:[\[{(:]|\.\.|$))");
  const Pattern::Match found = opening.front(row);
  return found && (found[1].empty() || is_known_call(found[1]));
}

// A row such as "facets := ...", "Block 3: ...", "3) ...", HyperBench's "e3(...),", or mere words before a value.
struct Statement {
  explicit Statement(Word row) : rest(row) {
    static const Pattern sign(R"((?s)((?:"[^"]*"|[^:=;,\t"\[\]{}()|&])+?) *(: *\w+\[[^=]*=|:?=|:\s?)\s*(.*))");
    static const Pattern no_sign(R"((\d+)[.)] +[^.]*\.?|(\w+) ?\([\w, ]*\)[,.]|([A-Za-z ]+) [\[{] ?[\[{].*)");
    if (starts_value(row)) return;
    if (name = no_sign.whole(row).group(); !name.empty())
      rest = trimmed(row.substr(name.size() + (is_digit(name[0]) ? 1 : 0)));
    const Pattern::Match found = sign.whole(row);
    const bool in_word = found[2] == ":" && !found[3].empty() && (contains(found[3], ":") || contains(found[1], " "));
    if (found && !in_word && name.empty()) std::tie(name, rest) = std::pair(trimmed(found[1], " \""), found[3]);
    assigns = found[2].ends_with('=');
  }

  Word name;
  Word rest;
  bool assigns = false;
};

class FreeText {
 public:
  FreeText(Text text, const Sheet& sheet) : notation_(text, *sheet.limits), cells_(sheet.new_table()), sheet_(sheet) {}

  Games read() {
    if (const std::optional<Value> json = notation_.parse_json()) return read_fields({field("", *json)}, sheet_);
    while (!notation_.rest.empty()) take_row();
    finish();
    return std::move(games_);
  }

 private:
  Value field(Word name, Value value) { return notation_.holding({Kind::field, value.row, name}, {value}); }
  void go_to(Word place) { notation_.skip(place.data() - notation_.rest.data()); }

  // Reads the games since the last call.
  void finish() {
    std::erase_if(lists_, [&](Value list) { return notation_.used.contains(list.inside); });
    const auto is_line = [](Value list) { return depth_of(list.front()) == 1 && !list.front().empty(); };
    for (const Value list : all_of(lists_, is_line) ? std::exchange(lists_, {}) : Values()) {
      const bool has_name = role_of(list.text) == Role::none || list.text.size() == 1;
      cells_.start_row(list.row, has_name ? list.text : "").bracketed = true;
      sheet_.rows.push_back(add_points(list.front(), cells_, sheet_));
      sheet_.titles.emplace_back(list.row, list.text);
    }
    if (!literal_ && !sheet_.asks("rows")) separate_titles(sheet_, !lists_.empty());
    std::vector<Row> rows = std::exchange(sheet_.rows, {});
    Sheet sheet = sheet_;
    std::tie(sheet.rows, sheet_.titles, sheet_.unused) = std::tuple(std::move(rows), Remarks(), Remarks());
    const std::size_t first = !lists_.empty() ? lists_[0].row : sheet.rows.empty() ? 0 : sheet.rows[0].number;
    const std::size_t last = !lists_.empty() ? lists_.back().row : sheet.rows.empty() ? 0 : sheet.rows.back().number;
    for (const Value setting : settings_) {
      if (setting.row > first && setting.row < last) sheet.leave(setting.row, setting.spelling() + ", mid-game");
    }
    // Lists without names, or of tuples, are weighed together: they may be games, or lines whose points are lists.
    const auto is_open = [](Value list) { return list.text.empty() || list.front().front().is(Kind::tuple); };
    if (lists_.size() > 1 && all_of(lists_, is_open)) {
      std::ranges::transform(lists_, lists_.begin(), &Value::front);
      lists_ = {field("", notation_.holding({Kind::list, first, "["}, lists_))};
    }
    if (last == 0 && !plain_) refuse(sheet.row, "this is in no format that is read, and code is never run");
    if (plain_) sheet.read.format = "the plain format";
    if (!lists_.empty()) {
      lists_.insert(lists_.begin(), settings_.begin(), settings_.end());
      return append(games_, read_fields(std::exchange(lists_, {}), std::move(sheet)));
    }
    for (const Value setting : settings_) apply_field(setting, sheet);
    if (all_of(sheet.rows, [](Row row) { return row.bracketed || row.named; })) sheet.said = Said::lists;
    if (plain_ || sheet.has_base_lines()) sheet.said = Said::lines;
    append(games_, judge(std::move(sheet)));
  }

  void take_setting(Value setting) {
    const auto is_same = [&](Value other) { return keyword(other.text) == keyword(setting.text); };
    if (any_of(settings_, is_same) && !(lists_.empty() && sheet_.rows.empty())) {
      finish();
      std::erase_if(settings_, is_same);
    }
    settings_.push_back(setting);
  }

  // A value that is not in brackets, or is one list.
  Value loose_value(Role role, Word text, bool flat = false) {
    Values words;
    cells_.start_row(number_);
    for (const Word word : cells_.add_cells(text, flat)) words.push_back({Kind::word, number_, word});
    if (role == Role::labels || role == Role::stones || role == Role::second_lines ||
        (role == Role::board && (words.size() > 1 || has_any(text, "[{"))))
      return notation_.holding({Kind::list, number_, "["}, words);
    return {Kind::word, number_, trimmed(text, " \t,;\"'")};
  }

  // The settings of the plain format look like comments, and so may a row whose first cell is a tag.
  void take_comment(Word row) {
    static const Pattern setting(R"([\s"]*# *([\w -]+?) *[:=][\s,;]*(.*?)[\s,;]*)");
    static const Pattern stated(R"((?i)# *((?:first|second|second.lines): *\[.*|\w.*[:=] *(?:\S+|\w+ breaker)) *)");
    const Pattern::Match found = setting.whole(row);
    const Role role = role_of(found[1]);
    if (keyword(found[1]) == "plainformat" && !is_one_of(trimmed(found[2], padding), {"1", "2"}))
      refuse(number_, "this program reads versions 1 and 2 of the plain format, not {}", shown(found[2]));
    if (const Word points = points_of_plain_game(row); !points.empty()) {
      take_setting(field("points", {Kind::word, number_, points}));
      plain_ = number_in(points);
    } else if (role == Role::labels && plain_ && loose_value(role, found[2], true).size == plain_) {
      take_setting(field("positions", loose_value(role, found[2], true)));
      literal_ = true;
    } else if (stated.matches(row) && (role == Role::play || contains(found[2], "[")) && role > Role::base_lines) {
      take_statement(stated.whole(row)[1], "");
    } else if (!found && !plain_ && row.starts_with('#') && row.size() > 2 && is_letter(row[1])) {
      add_row("", row);
    }
  }

  // Takes out "mod n" where it follows base blocks or their title.
  Word without_modulus(Word row) {
    static const Pattern modular(
        R"((?i)(?:.*(?:base|starter|develop)[^:{]*?:? *)?((?:[^a-z]|inf\w*)*?)[ (\[]*mod(?:ulo)? *(\d+)\W*)");
    const Pattern::Match found = modular.whole(row);
    if (!found) return row;
    const int modulus = point_count(found[2], number_);
    if (const int earlier = std::exchange(sheet_.modulus, modulus); modulus == 0 || (earlier > 0 && earlier != modulus))
      refuse(number_, "base blocks must have one modulus, above 0, not also {}", modulus);
    modulus_row_ = found[1].empty() ? 0 : number_;
    return found[1];
  }

  void add_row(Word name, Word text) {
    cells_.start_row(number_, name);
    const Row row = cells_.add_cells(text, literal_);
    if (!row.empty() || row.named || row.bracketed) sheet_.rows.push_back(row);
    if (modulus_row_ > 0 && modulus_row_ < number_) sheet_.leave(number_, row.text() + " with no modulus");
  }

  void take_row() {
    static const Pattern open_cell(R"(((?:[^"\n]|"[^"\n]*")*[,;\t]"[^"\n]*\n(?:[^"]|"")*"(?:[,;\t].*)?)\n)");
    number_ = notation_.row;
    Word row = before(notation_.rest, '\n');
    if (count(row, '"') % 2 == 1) row = std::max(row, open_cell.front(notation_.rest)[1]);
    const Word below = notation_.rest.substr(row.size() + 1);
    if (!is_data_row(row)) {
      take_comment(row);
    } else if (literal_ || all_of(row, [](char c) { return is_digit(c) || c == ' '; })) {
      add_row("", without_comment(row));
    } else if (take_statement(row, below)) {
      return void(notation_.skip(notation_.rest.find_first_not_of(" \t;,.")));  // another may follow on the row
    }
    if (notation_.rest.size() > below.size()) go_to(below);
  }

  // Returns whether it was a value or a setting, which it has passed.
  bool take_statement(Word row, Word below) {
    static const Pattern noise(
        R"( *(?:(gap>|sage:|julia>|>>>|> |i\d+ :|In ?\[\d+\]:)|Out ?\[\d+\][:=]|return |[-*+•] )?=? *)");
    static const Pattern harmless(
        R"((?:import|from|local|using|\w+Package|[pP]rint)[ (][^;,]*;*|/\*.*\*/|\[\pL{3,}\]|[\s,;.]*)");
    static const Pattern code(
        R"(.*(?:[-+*|]=|\w\(.*\);).*|(?:for|while|del) .*|(?:.*= *)?[\w.]*[a-z]{2}\w*\(.*|.*= *\pL\w* *[-+|].*)");
    // NetworkX's data, or a full stop.
    static const Pattern ending(R"((\w+ \w+) \{(?:'.*':.*)?\}|([^.]*[\w\]})])\.|((?s).*))");
    const Word whole = without_modulus(without_comment(row.substr(noise.front(row)[0].size())));
    if (harmless.matches(whole)) return false;
    const Statement statement(whole);
    const auto [name, rest, assigns] = statement;
    const bool of_lines = name.size() > 1 && (role_of(name) == Role::base_lines || role_of(name) == Role::lines);
    if (take_value(statement, below)) return true;
    if (code.matches(whole)) {  // at a prompt, it may be what prints the game
      if (noise.front(row)[1].empty() || !lists_.empty() || !sheet_.rows.empty()) sheet_.leave(number_, whole);
    } else if (contains(rest, "=") || (rest.empty() && is_real_word(name))) {
      add_title(sheet_, number_, whole);
    } else if (!of_lines && is_real_word(name) &&
               (bears_on_game(name) || (!has_any(name, "0123456789") && !has_any(rest, " ,{(")))) {
      take_setting(field(name, loose_value(Role::none, rest)));
    } else {
      if (of_lines) sheet_.titles.emplace_back(number_, name);
      add_row(of_lines ? "" : name, ending.whole(rest).group());
    }
    return false;
  }

  // Takes a value in brackets, or that of a known setting.
  bool take_value(Statement statement, Word below) {
    static const Pattern ring(R"((?:(QQ|ZZ|RR|CC|kk|GF)[\d/() ]*|Int\d*)\[)");  // or Julia's type of a matrix
    static const Pattern one_list(R"((?:[\[{(][^\[\]{}()]*[\]})] ?)+(?:;.*)?)");
    static const Pattern generators(R"((?:[^:=\n]*\(.*\n)*)");
    auto& [name, rest, assigns] = statement;
    const Word scalar = trimmed(assigns ? before(rest, ';') : rest);
    const Pattern::Match prefix = ring.front(rest);
    const bool letter = name.size() == 1 && !is_number(scalar) && !(assigns && is_among(name[0], "VXP"));
    const Role role = letter || has_any(name, "+*|") ? Role::none : role_of(name);
    const bool sets = role == Role::lines ? is_number(scalar)
                                          : role != Role::none && role != Role::base_lines && role != Role::nested;
    const Word next = rest.empty() ? trimmed(below, " \t\n") : rest.substr(prefix ? prefix[0].size() - 1 : 0);
    Value value;
    if (starts_value(before(next, '\n')) || prefix || (assigns && one_list.matches(rest))) {
      go_to(next);
      value = notation_.parse_value();
    } else if (sets && !contains(scalar, "=") && (!scalar.empty() || role == Role::group)) {
      const Word text = scalar.empty() ? generators.front(below)[0] : scalar;
      value = loose_value(role, text);
      go_to(text.substr(text.size()));
    } else {
      return false;
    }
    const Word key = is_group(value) ? "group" : prefix[1].empty() ? name : "points";
    const Value named = notation_.variables[name] = field(key, value);
    const bool is_setting = key != name || is_group(value) || (sets && (name.size() > 1 || depth_of(value) < 2));
    is_setting ? take_setting(named) : lists_.push_back(named);
    return true;
  }

  Notation notation_;
  Table& cells_;
  Sheet sheet_;
  Values settings_;
  Values lists_;
  Games games_;
  std::size_t number_ = 0;       // of the present row
  std::size_t modulus_row_ = 0;  // of the last base block with a modulus of its own
  std::optional<int> plain_;     // from a row "# points: N"
  bool literal_ = false;         // there is also one of labels, so that each word is a label
};

}  // namespace

Games read_free_text(Text text, const Sheet& sheet) {
  static const Pattern markup(R"(\\[a-wyz{\\\n]|\{@|(?m:^ *\$.*\$))");
  static const Pattern verbatim(R"((?m)^# labels:|\A\s*[\[{][\s\[{]*")");
  const bool marked_up = markup.find(text.characters) && !verbatim.find(text.characters);
  const std::string plain = marked_up ? without_markup(std::string(text.characters)) : "";
  return FreeText({marked_up ? plain : text.characters, text.first_row}, sheet).read();
}

}  // namespace avoidance::formats
