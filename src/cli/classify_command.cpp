#include <fmt/core.h>

#include "classify/estimate.hpp"
#include "classify/self_check.hpp"
#include "cli/console.hpp"
#include "cli/gap/group_library.hpp"
#include "cli/report_options.hpp"
#include "cli/slurm.hpp"
#include "json/values.hpp"
#include "results/runs/classification_store.hpp"

namespace avoidance::cli {
namespace {

using classify::Classification;
using classify::Need;

constexpr int most_shards = 1'000'000;

classify::Shard shard_of(const Arguments& arguments) {
  const std::string text = arguments.text("--shard").value_or("0/1");
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw InputError("--shard must have the form I/M, such as 0/4, not '" + text + "'");
  const auto count = static_cast<int>(parse_integer(text.substr(slash + 1), "M in --shard I/M", 1, most_shards));
  return {static_cast<int>(parse_integer(text.substr(0, slash), "I in --shard I/M", 0, count - 1)), count};
}

void reject_conflicts(const Arguments& arguments) {
  for (const auto& [one, other] : {std::pair{"--count-only", "--outcome"},
                                   {"--list", "--run"},
                                   {"--list", "--estimate"},
                                   {"--slurm", "--shard"},
                                   {"--slurm", "--estimate"},
                                   {"--estimate", "--format"}}) {
    if (arguments.has(one) && arguments.has(other)) throw InputError(fmt::format("{} cannot go with {}", one, other));
  }
  for (const auto& [one, needed] :
       {std::pair{"--slurm", "--run"}, {"--sbatch", "--slurm"}, {"--print-script", "--slurm"}}) {
    if (arguments.has(one) && !arguments.has(needed)) throw InputError(fmt::format("{} needs {}", one, needed));
  }
}

class ClassifyJob {
 public:
  explicit ClassifyJob(const Arguments& arguments)
      : arguments_(arguments),
        limits_(arguments.limits()),
        library_(limits_),
        format_(report_format(arguments)),
        shard_(shard_of(arguments)) {
    read_question();
  }

  Status estimate() {
    for (int degree = degrees_.min; degree <= degrees_.max; ++degree) {
      const classify::Question question = question_at(degree);
      std::vector<NamedGroup> roots = roots_of(question, false);
      if (!classify::lower_bound(question, roots).hopeless()) roots = roots_of(question, true);
      classify::Estimate found = classify::estimate_by_sample(question, roots, limits_);
      if (found.seconds) *found.seconds /= shard_.count;
      print(arguments_.has("--json") ? json_row(classify::estimate_json(question, found)) + "\n"
                                     : classify::estimate_text(question, found, limits_.threads));
    }
    return Status::answered;
  }

  Status submit() {
    const auto shards = static_cast<int>(arguments_.integer("--slurm", 1, most_shards).value());
    admit_all(shards);
    return submit_to_slurm(arguments_, runs::classification_header(question_at(degrees_.min), degrees_.max, shards));
  }

  Status run() {
    Results results{.provenance = provenance_of(arguments_, library_)};
    // A job that was admitted once is not refused on resuming, and a refused job leaves no file.
    const std::optional<std::string> path = arguments_.text("--run");
    const bool resuming = path && std::filesystem::is_regular_file(*path) && !std::filesystem::is_empty(*path);
    if (!resuming) admit_unless_stopped();
    if (path && stopped_ == StopReason::none) {
      file_.emplace(*path, runs::classification_header(question_at(degrees_.min), degrees_.max, shard_.count),
                    results.provenance);
    }
    if (arguments_.has("--list") && shard_.count > 1) print_partial_listing_row(format_);
    for (int degree = degrees_.min; degree <= degrees_.max; ++degree) {
      results.degrees.push_back(classify_degree(degree, results.provenance));
      name_groups_of_wins(results.degrees.back());
      if (format_ != report::Format::json) continue;
      print_report({Results{{results.degrees.back()}, {}, results.provenance}}, arguments_);
      flush_output();
    }
    if (format_ != report::Format::json) print_report({results}, arguments_);
    return stopped_ == StopReason::none ? Status::answered : status_after(stopped_);
  }

 private:
  void read_question() {
    if (!arguments_.has("N") && !arguments_.has("--group")) throw InputError("a degree N, or --group, is needed");
    if (const auto text = arguments_.text("N")) degrees_ = parse_range(*text, "the degree", max_points);
    question_ = {.sizes = arguments_.sizes(),
                 .count_only = arguments_.has("--count-only"),
                 .theorems = !arguments_.has("--no-theorems"),
                 .method = classify::parse_method(arguments_.text("--method").value_or("auto")),
                 .isomorphs = classify::parse_isomorphs(arguments_.text("--isomorphs").value_or("auto")),
                 .engine = classify::parse_engine(arguments_.text("--engine").value_or("nauty"))};
    if (const auto text = arguments_.text("--outcome")) question_.outcome = parse_outcome(*text);
    if (const auto text = arguments_.text("--group")) {
      if (arguments_.has("N") && degrees_.min != degrees_.max)
        throw InputError("--group goes with one degree, not a range");
      question_.group = library_.parse(*text, arguments_.has("N") ? std::optional(degrees_.min) : std::nullopt, true);
      degrees_ = {question_.group->group.degree, question_.group->group.degree};
    }
    if (question_.sizes.min > degrees_.max) {
      throw InputError(fmt::format("a line has at most {} points here, but --sizes starts at {}", degrees_.max,
                                   question_.sizes.min));
    }
  }

  classify::Question question_at(int degree) const {
    classify::Question question = question_;
    question.degree = degree;
    return question;
  }

  std::vector<NamedGroup> roots_of(const classify::Question& question, bool with_normalisers) {
    return question.group ? std::vector{*question.group} : library_.minimal_groups(question.degree, with_normalisers);
  }

  // Fetches all but the lattice, which is slow and can wait until every degree is admitted.
  std::pair<classify::GroupData, Need> admit(int degree, const classify::Admission& admission) {
    const classify::Question question = question_at(degree);
    classify::GroupData data;
    if (question.group) data.roots = {*question.group};
    if (!question.group) library_.call_cached("Count", Json::array({degree}));  // refuses a missing degree
    for (Need need = Need::roots;; data.roots = roots_of(question, need == Need::roots_with_normalisers)) {
      need = classify::next_need(question, data, admission, limits_);
      if (need == Need::lattice || need == Need::nothing) return {std::move(data), need};
    }
  }

  void admit_all(int machines) {
    for (int degree = degrees_.max; degree >= degrees_.min; --degree) {
      admitted_[degree] = admit(degree, {arguments_.has("--force"), machines});
    }
  }

  void admit_unless_stopped() {
    try {
      admit_all(shard_.count);
    } catch (const LimitReached& reached) {
      if (reached.reason == StopReason::memory) throw;
      stopped_ = reached.reason;
    }
  }

  classify::Plan plan_degree(int degree) {
    auto [data, need] = admitted_.contains(degree) ? std::move(admitted_[degree]) : admit(degree, {.force = true});
    if (need == Need::lattice) data.lattice = library_.lattice(degree);
    if (need == Need::lattice && question_.group) {
      data.from_library = permutation_from_json(
          library_.call_cached("FromLibraryData", Json::array({named_group_json(*question_.group)})));
    }
    if (degree == degrees_.max) library_.release();
    return classify::make_plan(question_at(degree), data, limits_);
  }

  Classification classify_degree(int degree, const Provenance& provenance) {
    Classification result{question_at(degree)};
    try {
      if (stopped_ != StopReason::none) throw LimitReached(stopped_);
      if (!file_) return run_in_memory(plan_degree(degree));
      if (!runs::shard_finished(*file_, degree, shard_.index)) {
        const classify::Plan plan = plan_degree(degree);
        file_->add_provenance(provenance);
        const classify::RunResult run = runs::resume(*file_, plan, shard_.index, limits_);
        if (!run.finished) note(run.stop_message + "; the same command resumes the work");
        stopped_ = run.stopped;
      }
    } catch (const LimitReached& reached) {
      stopped_ = reached.reason;
      result.incomplete_because = reached.what();
    }
    return file_ ? runs::load_classification(*file_, degree) : result;
  }

  Classification run_in_memory(const classify::Plan& plan) {
    classify::RunOptions options{shard_};
    if (arguments_.has("--list")) options.on_class = [&](const auto& listed) { print_listed(listed, format_); };
    const classify::RunResult run = classify::run(plan, options, limits_);
    stopped_ = run.stopped;
    Classification result = classify::outcome_of(plan, shard_, run);
    classify::require_sound(result);
    return result;
  }

  void name_groups_of_wins(Classification& classification) {
    if (classification.isomorphs == classify::Isomorphs::lattice || stopped_ != StopReason::none) return;
    for (classify::Win& win : classification.tally.wins) {
      if (!orbits::is_transitive(win.automorphisms)) continue;
      win.group_name = library_.identify(win.automorphisms, classification.rows[win.row].order).name;
    }
  }

  const Arguments& arguments_;
  Limits limits_;
  GroupLibrary library_;
  report::Format format_;
  classify::Shard shard_;
  SizeRange degrees_;
  classify::Question question_;
  std::map<int, std::pair<classify::GroupData, Need>> admitted_;
  std::optional<runs::RunFile> file_;
  StopReason stopped_ = StopReason::none;
};

Status run_classify(const Arguments& arguments) {
  reject_conflicts(arguments);
  ClassifyJob job(arguments);
  if (arguments.has("--estimate")) return job.estimate();
  return arguments.has("--slurm") ? job.submit() : job.run();
}

}  // namespace

Command classify_command() {
  return {"classify",
          "Count and solve every transitive game of a degree",
          {{"N", "", "the degree, or a range N..M"},
           option::sizes,
           option::group,
           {"--outcome", "O", "list only this outcome; 'first' also skips what theorems rule out"},
           {"--count-only", "", "count the classes without solving them"},
           {"--list", "", "print every class before the report"},
           {"--estimate", "", "print the size, time and memory to expect, and stop"},
           {"--force", "", "run a job estimated at over a day"},
           option::run,
           {"--shard", "I/M", "do only part I of M, counting from 0"},
           {"--slurm", "M", "submit M shards and their merge to Slurm; needs --run"},
           {.name = "--sbatch",
            .value = "OPTION",
            .help = "pass an option to sbatch, as --sbatch=--time=60",
            .repeatable = true},
           {"--print-script", "", "print the script that --slurm would run"},
           {"--method", "M", "how to solve: auto, sweep or search"},
           {"--isomorphs", "W", "how to count each class once: auto, lattice or table"},
           {"--engine", "E", "for groups and canonical forms: nauty or traces"},
           option::no_theorems,
           option::report_format,
           option::json,
           option::threads,
           option::time,
           option::memory},
          {"avoid classify 9", "avoid classify 6..13 --sizes 3", "avoid classify 6 --outcome first --list",
           "avoid classify --group 'PSL(2,5)'", "avoid classify 10 --run ten.db"},
          run_classify};
}

}  // namespace avoidance::cli
