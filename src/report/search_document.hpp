// The parts of a report on searches. Several answers come in increasing order of degree.
#pragma once

#include "report/illustrator.hpp"

namespace avoidance::report {

// Answers to one question about several groups stay together. Any other answer is a topic of its own.
std::vector<Answers> search_topics(const Answers& answers);

std::string search_title(const std::vector<Answers>& topics);
Table search_overview(const std::vector<Answers>& topics);
// As one of many, it has a heading of its own.
void add_search_topic(std::vector<Block>& blocks, const Answers& topic, bool one_of_many,
                      const Illustrator& illustrator);

// Sentences.
std::vector<std::string> search_methods(const Answers& answers);
std::vector<std::string> search_checks(const Answers& answers);
// "The game has 10 lines, of size 3, and ...", to be followed by the base lines.
std::string witness_sentences(const exists::Witness& witness);

}  // namespace avoidance::report
