#include "kernel/operations.hpp"

namespace avoidance::kernel {

const Operations& all_operations() {
  static const Operations all = [] {
    Operations merged;
    merged.merge(atlas_operations());
    merged.merge(certificate_operations());
    merged.merge(classify_operations());
    merged.merge(format_operations());
    merged.merge(game_operations());
    merged.merge(library_operations());
    merged.merge(solve_operations());
    merged.merge(paper_operations());
    merged.merge(report_operations());
    merged.merge(search_operations());
    return merged;
  }();
  return all;
}

}  // namespace avoidance::kernel
