#include "report/facts_text.hpp"
#include "results/facts_json.hpp"
