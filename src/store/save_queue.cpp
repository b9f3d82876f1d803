#include "store/save_queue.hpp"

#include "store/disk_space.hpp"
#include "store/values.hpp"

namespace connect4::store {

void SaveQueue::add(const std::string& id, Waiting game) {
  if (const auto earlier = waiting_.find(id); earlier != waiting_.end())
    game.replaces = earlier->second.replaces;
  waiting_[id] = std::move(game);
}

bool SaveQueue::is_taken(const std::string& id) const {
  return waiting_.contains(id) || files_.folder_for(id);
}

std::string SaveQueue::unused_id() const {
  std::string id = random_word(8);
  while (is_taken(id)) id = random_word(8);
  return id;
}

bool SaveQueue::is_full() const {
  return most_blocks_ && blocks_in_use(files_.root()) >= *most_blocks_;
}

bool SaveQueue::is_ours(const std::string& id) const {
  if (!files_.folder_for(id)) return true;
  const Waiting& game = waiting_.at(id);
  const std::string found = files_.text_of(id);
  // An earlier try may have written the text, and failed to move it to its folder.
  return !found.empty() && (found == game.replaces || found == game.text);
}

void SaveQueue::put(std::string& id) {
  if (files_.root().empty()) throw os::FileError("HOME is not set");
  os::make_folder(files_.folder(GameFolder::Unfinished));
  // Copies take turns by the folder's lock. If one is suspended while it holds that, the others go
  // on without it, and the game's own lock tells whether it was about to replace this very file.
  const os::FileLock turn(files_.root(), Duration(found_locked_ ? 0 : 100));
  found_locked_ = turn.is_contested();
  const os::FileLock file(files_.path(GameFolder::Unfinished, id), Duration(0));
  if (file.is_contested() || !is_ours(id)) {
    auto node = waiting_.extract(id);
    node.key() = unused_id();
    if (last_played_ == id) last_played_ = node.key();
    id = node.key();
    waiting_.insert(std::move(node));
  }
  if (!files_.folder_for(id) && is_full()) {
    waiting_.at(id).over_limit = true;
    failure_ = "your space for games here is full";
    return warnings_.add("sorry, " + failure_ + ", so this one is not saved; play goes on");
  }
  // The pointer goes first: if it is left dangling, the next start searches.
  if (id == last_played_) files_.point_at({id});
  files_.put(waiting_.at(id).place, id, waiting_.at(id).text);
  waiting_.erase(id);
  warnings_.saved_in(files_.root());
}

std::string SaveQueue::write(const std::string& id) {
  std::string final_id = id;
  try {
    put(final_id);
    if (!std::exchange(swept_, true)) files_.sweep();
  } catch (const os::FileError& error) {
    failure_ = error.what();
    warnings_.cannot_save(files_.root(), failure_);
  }
  return final_id;
}

void SaveQueue::write_all() {
  for (const auto& [id, game] : std::map(waiting_)) write(id);
}

}  // namespace connect4::store
