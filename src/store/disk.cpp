#include "store/disk.hpp"

#include <algorithm>
#include <array>

#include "os/time.hpp"
#include "text/text.hpp"

namespace connect4::store {

void Warnings::add(const std::string& words) {
  if (std::ranges::count(all_, text::printable(words)) == 0) repeat(words);
}

void Warnings::repeat(const std::string& words) {
  all_.push_back(text::printable(words));
}

std::vector<std::string> Warnings::take_new() {
  return {all_.begin() + std::exchange(taken_, std::ssize(all_)), all_.end()};
}

void Disk::save(Kept what, const std::string& folder, Write write) {
  Job& job = waiting_[what];
  job.folder = folder;
  job.write = std::move(write);
  if (attempt(what)) retry();
}

void Disk::retry() {
  for (auto job = waiting_.begin(); job != waiting_.end();) attempt((job++)->first);
}

bool Disk::attempt(Kept what) {
  Job& job = waiting_.at(what);
  try {
    if (job.folder.empty()) throw os::FileError("HOME is not set");
    os::make_folder(job.folder);
    // If a copy is suspended while it holds the lock, the others go on without it.
    const os::FileLock turn(job.folder, Duration(found_locked_ ? 0 : 500));
    found_locked_ = turn.is_contested();
    job.write();
  } catch (const os::NoRoom& full) {
    note_failure(job, full.what(), std::string("sorry, ") + full.what() + ", so this is not saved");
    return false;
  } catch (const os::FileError& error) {
    const std::string place = job.folder.empty() ? ", because " : " in " + job.folder + ": ";
    note_failure(job, error.what(), "cannot save" + place + error.what());
    return false;
  }
  sweep(job.folder, job.folder);
  waiting_.erase(what);
  return true;
}

/// One cause makes every save fail, so it is told once an outage.
void Disk::note_failure(Job& job, const std::string& cause, const std::string& warning) {
  const auto has_cause = [&cause](const auto& other) { return other.second.failure == cause; };
  if (job.failure.empty() && std::ranges::none_of(waiting_, has_cause))
    warnings.repeat(warning + "; play goes on");
  job.failure = cause;
}

bool Disk::has_unsaved_play() const {
  return waiting_.size() > waiting_.count(Kept::Settings);
}

std::string Disk::unsaved_words() const {
  const auto words = text::words_for(waiting_, [](const auto& job) {
    static constexpr std::array names = {"games", "studies", "tournaments", "progress", "settings"};
    return names[static_cast<std::size_t>(job.first)];
  });
  return text::join(words, " and ") + " (" + waiting_.begin()->second.failure + ")";
}

void Disk::sweep(const std::string& folder, const std::string& locked) {
  if (swept_.insert(folder).second) os::in_background([=] { os::sweep_drafts(folder, locked); });
}

}  // namespace connect4::store
