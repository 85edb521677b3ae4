#include "cli/slurm.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/gap/cache.hpp"
#include "cli/gap/installation.hpp"
#include "cli/report_options.hpp"
#include "results/runs/classification_store.hpp"
#include "results/runs/merge.hpp"

namespace avoidance::cli {
namespace fs = std::filesystem;
namespace {

// What a shell command prints; nothing if it fails.
std::optional<std::string> shell_output(const std::string& command) {
  FILE* pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) return std::nullopt;
  std::string output;
  for (int character = 0; (character = std::fgetc(pipe)) != EOF;) output += static_cast<char>(character);
  return pclose(pipe) == 0 ? std::optional(output) : std::nullopt;
}

class Submission {
 public:
  Submission(const Arguments& arguments, runs::Header header)
      : arguments_(arguments),
        header_(std::move(header)),
        merged_(fs::absolute(arguments.text("--run").value()).lexically_normal()),
        directory_(merged_.string() + ".shards"),
        job_name_("avoid-" + checksum(merged_.string())) {}

  Status submit() {
    const bool only_print = arguments_.has("--print-script");
    const std::optional<std::set<int>> queued = queued_shards();
    if (!queued && !only_print) throw std::runtime_error("squeue failed: is Slurm installed and running?");
    const std::vector<int> wanted = shards_to_submit(queued.value_or(std::set<int>{}));
    if (only_print) {
      print(script(wanted));
    } else if (wanted.empty() && queued->empty()) {
      return merge_here();
    } else if (wanted.empty()) {
      print("Every unfinished shard is in the queue already.\n");
    } else {
      const std::optional<std::string> output = shell_output(script(wanted));
      if (!output) throw std::runtime_error("sbatch failed");
      print(fmt::format("{}Shards submitted: {}. When they end: avoid report {}\n", *output, runs::ranges_text(wanted),
                        shell_quoted(arguments_.text("--run").value())));
    }
    return Status::answered;
  }

 private:
  fs::path shard_file(int shard) const { return directory_ / fmt::format("{}.db", shard); }

  static bool has_work(const fs::path& file) { return fs::exists(file) && !fs::is_empty(file); }

  std::optional<std::set<int>> queued_shards() const {
    const auto output =
        shell_output(fmt::format("squeue --noheader --array --me --name={} --format=%K 2>/dev/null", job_name_));
    if (!output) return std::nullopt;
    std::set<int> shards;
    std::istringstream rows(*output);
    for (std::string row; rows >> row;) {
      if (row.find_first_not_of("0123456789") == std::string::npos) shards.insert(std::stoi(row));
    }
    return shards;
  }

  std::set<int> unfinished_in(const fs::path& path) const {
    runs::RunFile file(path);
    file.require_header(header_);
    const std::vector<int> shards = runs::unfinished_shards(file);
    return {shards.begin(), shards.end()};
  }

  std::vector<int> shards_to_submit(const std::set<int>& queued) const {
    const std::optional<std::set<int>> unmerged =
        has_work(merged_) ? std::optional(unfinished_in(merged_)) : std::nullopt;
    std::vector<int> wanted;
    for (int shard = 0; shard < header_.shards; ++shard) {
      if (queued.contains(shard) || (unmerged && !unmerged->contains(shard))) continue;
      if (!has_work(shard_file(shard)) || unfinished_in(shard_file(shard)).contains(shard)) wanted.push_back(shard);
    }
    return wanted;
  }

  // The user's command, less what concerns the submission. The job has been admitted here, so the tasks force it.
  std::string task_command() const {
    std::string command = shell_quoted(program_path()) + " classify --force";
    if (const auto degrees = arguments_.text("N")) command += " " + shell_quoted(*degrees);
    for (const Option& option : classify_command().options) {
      const std::set<std::string> own{"--run",   "--slurm",  "--sbatch", "--print-script",
                                      "--force", "--format", "--json"};
      if (option.positional() || own.contains(option.name) || !arguments_.has(option.name)) continue;
      command += " " + option.name + (option.value.empty() ? "" : " " + shell_quoted(*arguments_.text(option.name)));
    }
    if (!arguments_.has("--threads")) command += " --threads \"${SLURM_CPUS_PER_TASK:-1}\"";
    return command + fmt::format(" --shard \"$SLURM_ARRAY_TASK_ID/{}\" --run {}/\"$SLURM_ARRAY_TASK_ID.db\"",
                                 header_.shards, shell_quoted(directory_));
  }

  // A "singleton" job waits for all earlier jobs of its name, however they end.
  std::string script(const std::vector<int>& shards) const {
    std::string options;
    for (const std::string& option : arguments_.texts("--sbatch")) options += " " + shell_quoted(option);
    const auto job = [&](const std::string& log, const std::string& own_option, const std::string& command) {
      return fmt::format("sbatch --output={}{} --job-name={} {} <<'END'\n#!/bin/sh\nexec {}\nEND\n",
                         shell_quoted(directory_ / log), options, job_name_, own_option, command);
    };
    const std::string directory = shell_quoted(directory_);
    return fmt::format("#!/bin/sh\nset -e\nmkdir -p {}\n", directory) +
           (shards.empty() ? "" : job("%a.log", "--array=" + runs::ranges_text(shards, ","), task_command())) +
           job("merge.log", "--dependency=singleton",
               fmt::format("{} merge {} {}/*.db", shell_quoted(program_path()), shell_quoted(merged_), directory));
  }

  Status merge_here() const {
    std::vector<fs::path> files;
    for (int shard = 0; shard < header_.shards; ++shard) {
      if (has_work(shard_file(shard))) files.push_back(shard_file(shard));
    }
    if (!files.empty()) runs::merge(merged_, files);
    runs::RunFile file(merged_);
    return print_report({runs::load_results(file)}, arguments_);
  }

  const Arguments& arguments_;
  runs::Header header_;
  fs::path merged_;
  fs::path directory_;
  std::string job_name_;
};

}  // namespace

Status submit_to_slurm(const Arguments& arguments, const runs::Header& header) {
  return Submission(arguments, header).submit();
}

}  // namespace avoidance::cli
