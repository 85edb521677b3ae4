#pragma once

#include <map>
#include <string>
#include <vector>

#include "report/document.hpp"
#include "report/pictures.hpp"
#include "results/results.hpp"

namespace avoidance::report {

// By degree: all transitive groups, with their inclusions.
using Lattices = std::map<int, std::vector<PicturedGroup>>;
// The degrees whose lattices the report would draw. Without one, less is drawn.
std::vector<int> degrees_with_pictured_groups(const std::vector<Results>& runs, Format format);

// One report on all the runs, which must hold some result. doc/reports.md describes the formats.
std::string render(const std::vector<Results>& runs, Format format, const Lattices& lattices = {});

}  // namespace avoidance::report
