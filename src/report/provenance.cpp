#include "report/provenance.hpp"

#include <sqlite3.h>

#include <cadical.hpp>

#include "game/version.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::report {

Provenance current_provenance(std::string command, const std::string& gap_version,
                              const std::string& transgrp_version) {
  return {std::move(command),
          {{"Avoidance", std::string(version())},
           {"CaDiCaL", CaDiCaL::Solver::version()},
           {"GAP", gap_version},
           {"GMP", gmp_version},
           {"nauty", orbits::nauty_version()},
           {"SQLite", sqlite3_libversion()},
           {"TransGrp", transgrp_version}}};
}

}  // namespace avoidance::report
