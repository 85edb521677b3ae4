
namespace avoidance::exists {

// Which candidates search_degree and search_each_group work best with: "minimal", "all", or "ordered" for all with
// their inclusions.
inline std::string candidate_scope(const Conditions& conditions, bool each_group) {
  if (!conditions.pass_between_groups()) return "all";
  return each_group ? "ordered" : "minimal";
}

}  // namespace avoidance::exists
