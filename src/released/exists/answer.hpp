#include "report/answer_text.hpp"
#include "results/answer_json.hpp"
