#include "kernel/operations.hpp"
#include "report/atlas_document.hpp"

namespace avoidance::kernel {
namespace {

std::vector<atlas::Entry> requested_entries(const Json& request) {
  atlas::Filter filter;
  const auto range = [&](const char* key) { return SizeRange{request[key].at(0), request[key].at(1)}; };
  if (request.contains("degree")) filter.degrees = range("degree");
  if (request.contains("sizes")) filter.sizes = range("sizes");
  if (request.contains("part")) filter.part = atlas::parse_part(request["part"].get<std::string>());
  if (request.contains("group")) filter.group = request["group"].get<std::string>();
  if (request.contains("verdict")) filter.verdict = exists::parse_verdict(request["verdict"].get<std::string>());
  return atlas::read_atlas(request.at("file").get<std::string>(), filter);
}

Json atlas_entries(const Json& request, const Limits& /*limits*/) {
  Json rows = Json::array();
  for (atlas::Entry& entry : requested_entries(request)) rows.push_back(std::move(entry.row));
  return rows;
}

Json atlas_report(const Json& request, const Limits& /*limits*/) {
  return report::render(atlas::atlas_document(requested_entries(request)),
                        report::parse_format(request.at("format").get<std::string>()));
}

}  // namespace

Operations atlas_operations() { return {{"atlasEntries", atlas_entries}, {"atlasReport", atlas_report}}; }

}  // namespace avoidance::kernel
