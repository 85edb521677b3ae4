// The .pg format for positional games: sections that start with a row such as "#positions" or "#blackwins". Black is
// the first player.
#include <fmt/core.h>

#include <map>
#include <set>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

using Sections = std::map<std::string, Table>;

std::vector<std::string> words_in(Table& section) {
  std::vector<std::string> words;
  for (const Row& row : section.rows()) words.insert(words.end(), row.begin(), row.end());
  return words;
}

std::set<std::set<std::string_view>> sets_in(Table& section) {
  std::set<std::set<std::string_view>> sets;
  for (const Row& row : section.rows()) sets.emplace(row.begin(), row.end());
  return sets;
}

// The rules with the file's order of turns, if each player's turns are of one length, until the last is cut short.
std::optional<Rules> with_turns(Rules rules, const std::vector<std::string>& times,
                                const std::set<std::string>& black) {
  std::vector<int> runs;
  for (std::size_t time = 0; time < times.size(); ++time) {
    if (time == 0 || black.contains(times[time]) != black.contains(times[time - 1])) runs.push_back(0);
    const std::size_t turn = runs.size() - 1;
    if (++runs[turn] > (turn < 2 ? Rules::max_quota : runs[turn - 2])) return std::nullopt;
    if (turn > 2 && runs[turn - 1] != runs[turn - 3]) return std::nullopt;
  }
  if (runs.empty()) return std::nullopt;
  runs.push_back(1);
  return black.contains(times[0]) ? rules.with_bias(runs[0], runs[1]).started_by(Player::first)
                                  : rules.with_bias(runs[1], runs[0]).started_by(Player::second);
}

Games pg_game(Sections& sections, Draft draft) {
  if (!sections.contains("blackwins")) refuse(draft.row, "a game in the .pg format needs a section '#blackwins'");
  draft.format = "the .pg format";
  draft.mixed_words = true;
  draft.labels = words_in(sections["positions"]);
  const std::vector<std::string> times = words_in(sections["times"]);
  const std::vector<std::string> black = words_in(sections["blackturns"]);
  const Rules asked = draft.options->rules;
  const std::optional<Rules> rules = black.empty() ? asked : with_turns(asked, times, {black.begin(), black.end()});
  Games games = draft.game(sections["blackwins"].rows());
  FileGame& read = games.front();
  const auto doubt_if = [&](bool condition, std::string sentence) {
    if (condition) read.doubts.push_back(std::move(sentence));
  };
  const bool adopted = rules && rules != asked && draft.options->adopts_turns;
  if (adopted) read.rules = rules;
  if (adopted) read.notes.push_back("#blackturns gives the rules: " + full_name(*rules));
  doubt_if(!rules, "#blackturns is ignored, since no bias gives its order of turns");
  doubt_if(rules && rules != asked && !adopted,
           "#blackturns is ignored; it gives the rules " + full_name(rules.value_or(asked)));
  doubt_if(!times.empty() && std::ssize(times) < read.game.points(),
           fmt::format("#times is ignored: it stops play after {} of the {} points", times.size(), read.game.points()));
  const auto white = sets_in(sections["whitewins"]);
  doubt_if(asked.second.line == LineEffect::nothing && !white.empty(),
           "#whitewins is ignored, as these rules give the second player no lines");
  doubt_if(asked.second.line != LineEffect::nothing && white != sets_in(sections["blackwins"]),
           "#whitewins differs from #blackwins, whose lines are used for both players");
  const std::vector<std::string> openings = words_in(sections["firstmoves"]);
  doubt_if(!openings.empty() && std::ssize(std::set(openings.begin(), openings.end())) < read.game.points(),
           "#firstmoves is ignored: any point may be claimed first");
  for (auto& [name, section] : sections) {
    const bool known =
        is_one_of(name, {"version", "positions", "times", "blackturns", "blackwins", "whitewins", "firstmoves"});
    doubt_if(!known && !section.rows().empty(),
             "#" + name + " is ignored" + (name.ends_with("initials") ? ": play starts from the empty board" : ""));
  }
  return games;
}

}  // namespace

bool is_pg(Text text) {
  static const Pattern heading(R"((?mi)^[ \t,;"]*#(?:blackwins|whitewins|blackturns)[ \t,;"]*$)");
  return heading.find(text.characters).has_value();
}

Games read_pg(Text text, Draft draft) {
  Games games;
  Sections sections;
  Table* section = nullptr;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (section != nullptr && is_data_row(row)) section->add_split(row, number);
    row = trimmed(row, padding);
    if (row.size() < 2 || row.front() != '#' || !std::ranges::all_of(row.substr(1), is_letter)) return;
    if (sections.contains(keyword(row)) && sections.contains("blackwins")) {  // the next game starts
      append(games, pg_game(sections, draft));
      sections.clear();
      draft.row = number;
    }
    section = &sections.try_emplace(keyword(row), draft.limits).first->second;
  });
  append(games, pg_game(sections, std::move(draft)));
  return games;
}

}  // namespace avoidance::formats
