#include "orbits/antichains.hpp"

#include <algorithm>
#include <limits>

#include "orbits/stabiliser_chain.hpp"

namespace orbits {

// The state of the search. For the current antichain F it keeps the image of F under each symmetry, and the closure
// of F under each overgroup, but only for those that can still matter further down. With FixedWords = 0 the number of
// words is read at run time.
template <std::size_t FixedWords>
class Antichains::Walker {
 public:
  Walker(const Antichains& source, const AntichainVisitor& visit, const Limits& limits)
      : source_(source),
        poset_(source.poset()),
        visit_(visit),
        limits_(limits),
        family_(words()),
        levels_(poset_.size() + 2) {
    for (OrbitIndex orbit = 0; orbit < poset_.size(); ++orbit) {
      size_bits_.push_back(singleton(set_size(poset_.orbits().representative(orbit)) - 1));
    }
    Level& root = levels_.front();
    root.available = poset_.everything();
    fill(root.images, source.symmetries_.size());
    fill(root.closures, source.fused_.size());
  }

  std::optional<std::uint64_t> walk(const WalkUnits& units) {
    units_ = &units;
    if (!split(0) || (unit_weight_ > 0 && !close_unit())) return std::nullopt;
    return unit_;
  }

  void walk_near(const OrbitMask& canonical, double size) {
    std::size_t depth = 0;
    while (poset_.antichain_bound(levels_[depth].available) > size) {
      const OrbitIndex orbit = take_available(levels_[depth]).value();
      if (has_orbit(canonical, orbit) && enter(depth, orbit)) ++depth;
    }
    descend(depth);
  }

 private:
  // Entries of 1 + words() words: the number of a symmetry or an overgroup, then a mask.
  struct Tracked {
    std::vector<std::uint64_t> entries;
    std::size_t count = 0;
  };

  struct Level {
    OrbitMask available;  // the later orbits that are comparable with none in F
    Tracked images;
    Tracked closures;
    PointSet sizes = 0;
    std::uint64_t stabiliser = 1;
    bool excluded = true;
  };

  std::size_t words() const { return FixedWords != 0 ? FixedWords : poset_.words(); }
  std::size_t stride() const { return words() + 1; }

  void fill(Tracked& tracked, std::size_t count) const {
    tracked = {std::vector<std::uint64_t>(count * stride()), count};
    for (std::size_t number = 0; number < count; ++number) tracked.entries[number * stride()] = number;
  }

  std::optional<OrbitIndex> take_available(Level& level) const {
    for (std::size_t word = 0; word < words(); ++word) {
      std::uint64_t& bits = level.available[word];
      if (bits == 0) continue;
      const auto orbit = static_cast<OrbitIndex>(64 * word + least_point(bits));
      bits &= bits - 1;
      return orbit;
    }
    return std::nullopt;
  }

  std::uint64_t* room_for(Tracked& to, const Tracked& from) const {
    if (to.entries.size() < from.count * stride()) to.entries.resize(from.count * stride());
    return to.entries.data();
  }

  // False if an image comes before F. A symmetry is dropped when F comes first by a difference that lies before the
  // images of all later orbits, since no descendant can undo that.
  bool update_images(const Level& parent, Level& child, OrbitIndex orbit) {
    const std::uint64_t* from = parent.images.entries.data();
    std::uint64_t* to = room_for(child.images, parent.images);
    std::size_t kept = 0;
    child.stabiliser = 1;
    for (std::size_t left = parent.images.count; left > 0; --left, from += stride()) {
      for (std::size_t word = 0; word < stride(); ++word) to[word] = from[word];
      const OrbitMap& symmetry = source_.symmetries_[from[0]];
      add_orbit({to + 1, words()}, symmetry.image[orbit]);
      std::size_t word = 0;
      while (word < words() && to[1 + word] == family_[word]) ++word;
      if (word == words()) {
        ++child.stabiliser;
      } else {
        const int bit = least_point(to[1 + word] ^ family_[word]);
        if ((family_[word] & singleton(bit)) == 0) return false;
        if (64 * word + bit < symmetry.least_later_image[orbit]) continue;
      }
      to += stride();
      ++kept;
    }
    child.images.count = kept;
    return true;
  }

  // An overgroup preserves F exactly if F is its own closure. It is dropped when the closure holds an orbit that no
  // descendant can have.
  void update_closures(const Level& parent, Level& child, OrbitIndex orbit) {
    const std::uint64_t* from = parent.closures.entries.data();
    std::uint64_t* to = room_for(child.closures, parent.closures);
    child.closures.count = 0;
    child.excluded = false;
    for (std::size_t left = parent.closures.count; left > 0; --left, from += stride()) {
      const OrbitMask& fused = source_.fused_[from[0]][orbit];
      std::uint64_t missing = 0;
      std::uint64_t unreachable = 0;
      to[0] = from[0];
      for (std::size_t word = 0; word < words(); ++word) {
        to[1 + word] = from[1 + word] | fused[word];
        missing |= to[1 + word] & ~family_[word];
        unreachable |= to[1 + word] & ~family_[word] & ~child.available[word];
      }
      if (missing == 0) child.excluded = true;
      if (unreachable != 0) continue;
      to += stride();
      ++child.closures.count;
    }
  }

  // Adds the orbit to F and prepares the next level, if the result is canonical.
  bool enter(std::size_t depth, OrbitIndex orbit) {
    const Level& parent = levels_[depth];
    Level& child = levels_[depth + 1];
    if (work_ += 1 + parent.images.count; work_ > 1 << 16) {
      work_ = 0;
      limits_.check();
    }
    add_orbit(family_, orbit);
    if (!update_images(parent, child, orbit)) {
      drop_orbit(family_, orbit);
      return false;
    }
    child.available.resize(words());
    const OrbitMask& comparable = poset_.comparable(orbit);
    for (std::size_t word = 0; word < words(); ++word)
      child.available[word] = parent.available[word] & ~comparable[word];
    child.sizes = parent.sizes | size_bits_[orbit];
    update_closures(parent, child, orbit);
    return true;
  }

  void descend(std::size_t depth) {
    Level& level = levels_[depth];
    if (!level.excluded) {
      const std::uint64_t symmetries = source_.symmetry_count();
      visit_({family_, level.sizes, level.stabiliser == 1 ? symmetries : symmetries / level.stabiliser});
    }
    while (const std::optional<OrbitIndex> orbit = take_available(level)) {
      if (!enter(depth, *orbit)) continue;
      descend(depth + 1);
      drop_orbit(family_, *orbit);
    }
  }

  // Splits off subtrees until what is left of this one is small, and adds that piece to the open unit.
  bool split(std::size_t depth) {
    Level& level = levels_[depth];
    double weight = 0;
    while ((weight = poset_.antichain_bound(level.available)) > std::max(1.0, units_->size)) {
      const OrbitIndex orbit = take_available(level).value();
      if (!enter(depth, orbit)) continue;
      if (!split(depth + 1)) return false;
      drop_orbit(family_, orbit);
    }
    if (unit_weight_ == 0) unit_wanted_ = units_->begin(unit_);
    if (unit_wanted_) descend(depth);
    unit_weight_ += weight;
    return unit_weight_ < units_->size || close_unit();
  }

  bool close_unit() {
    unit_weight_ = 0;
    const std::uint64_t unit = unit_++;
    return !unit_wanted_ || units_->end(unit);
  }

  const Antichains& source_;
  const OrbitPoset& poset_;
  const AntichainVisitor& visit_;
  const Limits& limits_;
  OrbitMask family_;
  std::vector<Level> levels_;
  std::vector<PointSet> size_bits_;
  std::uint64_t work_ = 0;

  const WalkUnits* units_ = nullptr;
  std::uint64_t unit_ = 0;
  double unit_weight_ = 0;
  bool unit_wanted_ = false;
};

Antichains::Antichains(const OrbitPoset& poset, const Group& normaliser) : poset_(&poset) {
  const SetOrbits& orbits = poset.orbits();
  if (orbits.sizes().min < 1) throw InputError("antichains are taken among non-empty sets");
  StabiliserChain chain(orbits.group());
  Group induced{static_cast<int>(poset.size()), {}};
  const Integer largest = orbits.group_order() * std::min(most_symmetries, 100 * most_symmetries / (poset.size() + 1));
  for (const Permutation& generator : normaliser.generators) {
    StabiliserChain larger = chain;
    if (!larger.add(generator)) continue;
    if (larger.order() > largest) {
      whole_normaliser_ = false;
      continue;
    }
    chain = std::move(larger);
    induced.generators.push_back(orbits.induced(generator));
  }
  const std::vector<Permutation> elements = list_elements(induced, most_symmetries).value();
  for (auto element = elements.begin() + 1; element != elements.end(); ++element) {
    OrbitMap& map = symmetries_.emplace_back();
    map.image.assign(element->images().begin(), element->images().end());
    map.least_later_image.assign(poset.size(), std::numeric_limits<std::uint16_t>::max());
    for (std::size_t orbit = poset.size() - 1; orbit > 0; --orbit) {
      map.least_later_image[orbit - 1] = std::min(map.least_later_image[orbit], map.image[orbit]);
    }
  }
}

void Antichains::exclude_invariant_under(const Group& overgroup) {
  const SetOrbits& fine = poset_->orbits();
  const SetOrbits coarse(overgroup, fine.sizes());
  std::vector<OrbitMask> blocks(coarse.count(), OrbitMask(poset_->words()));
  const auto block_of = [&](OrbitIndex orbit) -> OrbitMask& {
    return blocks[coarse.index_of(fine.representative(orbit))];
  };
  for (OrbitIndex orbit = 0; orbit < fine.count(); ++orbit) add_orbit(block_of(orbit), orbit);
  std::vector<OrbitMask> fused;
  for (OrbitIndex orbit = 0; orbit < fine.count(); ++orbit) fused.push_back(block_of(orbit));
  if (std::find(fused_.begin(), fused_.end(), fused) == fused_.end()) fused_.push_back(std::move(fused));
}

std::optional<std::uint64_t> Antichains::walk(const AntichainVisitor& visit, const WalkUnits& units,
                                              const Limits& limits) const {
  if (poset_->words() == 1) return Walker<1>(*this, visit, limits).walk(units);
  if (poset_->words() == 2) return Walker<2>(*this, visit, limits).walk(units);
  return Walker<0>(*this, visit, limits).walk(units);
}

void Antichains::walk_near(OrbitMaskView antichain, double size, const AntichainVisitor& visit,
                           const Limits& limits) const {
  const OrbitMask canonical = canonical_image(antichain);
  if (poset_->words() == 1) return Walker<1>(*this, visit, limits).walk_near(canonical, size);
  if (poset_->words() == 2) return Walker<2>(*this, visit, limits).walk_near(canonical, size);
  return Walker<0>(*this, visit, limits).walk_near(canonical, size);
}

// The images have equally many orbits, so the first is the one whose increasing list of orbits is least.
OrbitMask Antichains::canonical_image(OrbitMaskView antichain) const {
  const std::vector<OrbitIndex> given = orbits_in(antichain);
  std::vector<OrbitIndex> least = given;
  std::vector<OrbitIndex> image(given.size());
  for (const OrbitMap& symmetry : symmetries_) {
    std::transform(given.begin(), given.end(), image.begin(), [&](OrbitIndex orbit) { return symmetry.image[orbit]; });
    std::sort(image.begin(), image.end());
    least = std::min(least, image);
  }
  OrbitMask mask(poset_->words());
  for (const OrbitIndex orbit : least) add_orbit(mask, orbit);
  return mask;
}

}  // namespace orbits
