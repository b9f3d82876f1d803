// The saved studies, a file each. One that could not be written yet is listed like the others.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/study.hpp"
#include "store/disk.hpp"

namespace connect4::store {

std::string format_study(const model::SavedStudy& saved);
/// It has no id. Throws FileError.
model::SavedStudy parse_study(std::string_view bytes);

class StudyStore {
 public:
  /// An empty folder means that there is no home.
  StudyStore(const std::string& state_folder, Disk& disk)
      : folder_(state_folder.empty() ? "" : state_folder + "/studies"), disk_(disk) {}

  /// The latest first. Damaged files are passed over with a warning.
  std::vector<model::SavedStudy> list();
  /// Empty if it is gone, or damaged.
  std::optional<model::SavedStudy> load(const std::string& id);
  /// The study gets a new id if it has none, or if another running copy has changed its lines, so
  /// that neither's are lost.
  void save(model::SavedStudy& study);
  /// Gives the study as it was, which save() would put back.
  std::optional<model::SavedStudy> remove(const std::string& id);

 private:
  std::string path(const std::string& id) const { return folder_ + "/" + id + ".study"; }
  std::optional<model::SavedStudy> read(const std::string& id);
  /// Gives the id that it has on the disk.
  std::string write(const model::SavedStudy& study);

  std::string folder_;
  Disk& disk_;
  std::map<std::string, model::SavedStudy> waiting_;
  std::string last_saved_;  ///< Its id, which may change when it is written.
};

}  // namespace connect4::store
