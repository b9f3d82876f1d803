// The saved studies, a file each.
#pragma once

#include <map>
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
      : folder_(state_folder.empty() ? "" : state_folder + "/studies"), warnings_(warnings) {}

  /// The latest first. Damaged files are passed over with a warning.
  std::vector<model::SavedStudy> list();
  /// Says whether it could. The study gets a new id if it has none, or if another running copy
  /// has changed its file, so that neither's lines are lost.
  bool save(model::SavedStudy& study);
  void remove(const std::string& id);

 private:
  std::string path(const std::string& id) const { return folder_ + "/" + id + ".study"; }
  std::vector<std::string> ids() const { return os::stems_in(folder_, ".study"); }

  std::string folder_;
  Warnings& warnings_;
  std::map<std::string, std::string> seen_;  ///< Each file's bytes, as last read or written.
};

}  // namespace connect4::store
