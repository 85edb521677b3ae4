// Groups in files: generators as cycles or as lists of images, and a few names that need no evaluation.
#include <fmt/core.h>

#include "formats/meaning.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

constexpr std::size_t max_generators = 4096;
constexpr std::string_view group_forms =
    "a group must be generators such as (1,2,3)(4,5), or 7T1, TransitiveGroup(7,1), CyclicGroup(7) or "
    "SymmetricGroup(7)";

bool takes_generators(std::string_view name) {
  return is_one_of(name, {"Group", "GroupByGenerators", "GroupWithGenerators", "PermutationGroup"});
}

class GroupReader {
 public:
  GroupReader(Generators& group, const Reading& reading) : group_(group), reading_(reading) {}

  void add(Value value) {
    if (value.is(Kind::call) && takes_generators(value.text)) {
      for (const Value argument : value) add_generators(argument);
    } else if (value.is(Kind::call)) {
      add_named(value);
    } else if (is_record(value)) {
      add_record(value);
    } else if (value.is(Kind::word) && !contains(value.text, "(")) {
      add_library_name(value);
    } else {
      add_generators(value);
    }
  }

 private:
  void add_generators(Value value) {
    if (group_.cycle_ends.size() + group_.by_position.size() >= max_generators) {
      refuse(value.row, fmt::format("a group may have at most {} generators", max_generators));
    }
    if (value.is(Kind::word) && value.quoted && !in_string_) {
      add_string(value);
    } else if (value.is(Kind::tuple) || value.is(Kind::product)) {
      add_product(value);
    } else if (!value.is(Kind::list)) {
      refuse_value(value, group_forms);
    } else if (!value.empty() && value.front().is(Kind::word) && !value.front().quoted) {
      add_images(value);
    } else {
      // Sage writes a permutation as a list of its cycles.
      for (const Value entry : value) {
        const bool cycles = entry.is(Kind::list) && depth_of(entry) == 2;
        cycles ? add_product(entry) : add_generators(entry);
      }
    }
  }

  void add_product(Value value) {
    if (value.is(Kind::tuple)) {
      add_cycle(value);
    } else {
      for (const Value cycle : value) add_cycle(cycle);
    }
    group_.cycle_ends.push_back(group_.cycles.rows().size());
  }

  void add_cycle(Value cycle) {
    if (!cycle.is(Kind::tuple) && !cycle.is(Kind::list)) refuse_value(cycle, "a cycle must be a list of points");
    group_.cycles.start_row(cycle.row);
    for (const Value point : cycle) {
      if (!point.is(Kind::word)) refuse_value(point, "a point must be a number or a name");
      group_.cycles.add_word(point.text);
    }
  }

  void add_images(Value list) {
    std::vector<int> images;
    for (const Value image : list)
      images.push_back(
          static_cast<int>(std::min<std::int64_t>(whole_number(image.spelling()).value_or(huge), max_points + 1)));
    const int first = std::ranges::min(images) == 0 ? 0 : 1;
    for (int& image : images) image -= first;
    std::vector<int> sorted = images;
    std::ranges::sort(sorted);
    if (images.size() > max_points || sorted != Permutation::identity(static_cast<int>(sorted.size())).images()) {
      refuse_value(list, fmt::format("a list of images must hold each of its {} points once", images.size()));
    }
    add_by_position({static_cast<int>(images.size()), {Permutation(images)}});
  }

  void add_string(Value string) {
    const std::string text = std::string(string.text) + '\n';
    Notation notation({text, string.row}, reading_.limits);
    in_string_ = true;
    while (notation.skip_blanks()) {
      add(notation.parse_value());
      if (notation.skip_blanks() && notation.rest().starts_with(',')) notation.skip(1);
    }
    in_string_ = false;
  }

  void add_record(Value record) {
    const auto generators = std::ranges::find_if(
        record, [](Value field) { return field.is(Kind::field) && role_of(field.text) == Role::group; });
    if (generators == record.end()) refuse_value(record, group_forms);
    add_generators((*generators).front());
  }

  void add_named(Value call) {
    std::vector<int> numbers;
    for (const Value argument : call) {
      if (argument.spelling() == "IsPermGroup") continue;
      const std::int64_t number = whole_number(argument.spelling()).value_or(0);
      if (number < 1 || number > (numbers.empty() ? max_points : INT32_MAX)) refuse_value(call, group_forms);
      numbers.push_back(static_cast<int>(number));
    }
    const std::string_view name = call.text;
    if (name == "TransitiveGroup" && numbers.size() == 2) {
      add_from_library(call, numbers[0], numbers[1]);
    } else if (is_one_of(name, {"CyclicGroup", "CyclicPermutationGroup"}) && numbers.size() == 1) {
      add_by_position(orbits::cyclic_group(numbers[0]));
    } else if (name == "SymmetricGroup" && numbers.size() == 1) {
      add_by_position(orbits::symmetric_group(numbers[0]));
    } else {
      refuse_value(call, group_forms);
    }
  }

  void add_library_name(Value word) {
    const std::string_view name = word.text;
    const std::size_t letter = name.find('T');
    const std::int64_t degree = whole_number(name.substr(0, letter)).value_or(0);
    const std::int64_t number = whole_number(name.substr(letter + 1)).value_or(0);
    if (letter == std::string::npos || degree < 1 || degree > max_points || number < 1 || number > INT32_MAX)
      refuse_value(word, group_forms);
    add_from_library(word, static_cast<int>(degree), static_cast<int>(number));
  }

  void add_from_library(Value value, int degree, int number) {
    if (!reading_.options.transitive_group)
      refuse_value(value, "without the library of groups, a group must be given by generators");
    try {
      add_by_position(reading_.options.transitive_group(degree, number));
    } catch (const InputError& error) {
      refuse(value.row, error.what());
    }
  }

  void add_by_position(const Group& group) {
    group_.degree = std::max(group_.degree, group.degree);
    group_.by_position.insert(group_.by_position.end(), group.generators.begin(), group.generators.end());
  }

  Generators& group_;
  const Reading& reading_;
  bool in_string_ = false;
};

}  // namespace

bool is_group_name(std::string_view name) {
  return takes_generators(name) || (name.ends_with("Group") && std::ranges::all_of(name, is_letter));
}

bool is_group(Value value) {
  if (value.is(Kind::call)) return is_group_name(value.text);
  return value.is(Kind::list) && is_one_of(value.text, {"<", "\\langle"});
}

std::shared_ptr<Generators> read_group(const std::vector<Value>& values, const Reading& reading) {
  auto group = std::make_shared<Generators>();
  group->row = values.front().row;
  GroupReader reader(*group, reading);
  for (const Value value : values) reader.add(value);
  return group;
}

}  // namespace avoidance::formats
