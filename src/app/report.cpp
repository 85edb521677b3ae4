#include "app/report.hpp"

#include <fmt/core.h>

#include "report/report.hpp"

namespace avoidance::app {

std::string report(const ReportRequest& request, GroupSource& groups, const Limits& limits) {
  constexpr double worth_the_wait = 60;     // seconds
  constexpr int last_pictured_degree = 23;  // the next has 25,000 groups
  report::Lattices lattices;
  for (const int degree : report::degrees_with_pictured_groups(request.runs, request.format)) {
    try {
      if (degree > last_pictured_degree || groups.lattice_seconds(degree) > worth_the_wait) continue;
      lattices[degree] = report::pictured_groups(groups.lattice(degree, 0, limits));
    } catch (const LimitReached& reached) {
      request.caller.note(
          fmt::format("the inclusions between the groups of degree {} are not drawn: {}", degree, reached.what()));
    }
  }
  return report::render(request.runs, request.format, lattices);
}

}  // namespace avoidance::app
