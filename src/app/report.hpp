#pragma once

#include "app/caller.hpp"
#include "report/document.hpp"
#include "results/results.hpp"

namespace avoidance::app {

struct ReportRequest {
  Caller caller;
  const std::vector<Results>& runs;
  report::Format format = report::Format::text;
};

// A limit costs only the pictures of inclusions between groups, not the report.
std::string report(const ReportRequest& request, GroupSource& groups, const Limits& limits);

}  // namespace avoidance::app
