// The saved studies, a file each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/study.hpp"
#include "os/files.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

inline constexpr std::size_t most_studies = 200;

std::string format_study(const model::SavedStudy& saved);
/// It has no id. Throws FileError.
model::SavedStudy parse_study(std::string_view bytes);

class StudyStore {
 public:
  /// An empty folder means that there is no home.
  StudyStore(const std::string& state_folder, Warnings& warnings)
      : state_folder_(state_folder),
        folder_(state_folder.empty() ? "" : state_folder + "/studies"),
        warnings_(warnings) {}

  /// The latest first. Damaged files are passed over with a warning.
  std::vector<model::SavedStudy> list();
  /// Empty if it is gone, or damaged.
  std::optional<model::SavedStudy> load(const std::string& id);
  /// Says whether it could. The study gets a new id if it has none, or if another running copy
  /// has changed its lines, so that neither's are lost.
  bool save(model::SavedStudy& study);
  /// Gives the study as it was, which save() would put back.
  std::optional<model::SavedStudy> remove(const std::string& id);
  /// A study that would take the blocks in use beyond this is not saved.
  void limit_to(std::size_t blocks) { most_blocks_ = blocks; }

 private:
  /// Throws FileError if the study's file cannot be made or grow to this size.
  void require_room(const std::string& id, std::size_t bytes) const;
  std::string path(const std::string& id) const { return folder_ + "/" + id + ".study"; }
  std::vector<std::string> ids() const { return os::stems_in(folder_, ".study"); }

  std::string state_folder_;
  std::string folder_;
  Warnings& warnings_;
  std::optional<std::size_t> most_blocks_;
};

}  // namespace connect4::store
