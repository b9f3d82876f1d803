// Lists of the games on the shelves, newest first. Unusable files are left out with a warning.
//
// To learn a file's version takes five times as long as its name, and to read it fifty times.
// all() checks every version and reads what the index does not know, so it always agrees with the
// files. The quick lists read every game that they return, but on a very full shelf they cut
// corners to choose them, until all() has next run: see Budget.
#pragma once

#include <functional>
#include <stop_token>

#include "store/game_files.hpp"
#include "store/index.hpp"
#include "store/warnings.hpp"

namespace connect4::store {

bool is_newer(const model::Summary& a, const model::Summary& b);

/// Numbers of files on one shelf.
struct Budget {
  /// So many new or changed files are read each time, before the index is written anew.
  std::size_t unindexed = 300;
  /// With more new files than this, a quick list reads only those that were modified last.
  std::size_t read = 2000;
  /// With more files than this, a quick list does not look for changes made in place; and
  /// with more new ones, a code is sought only among those with the highest numbers.
  std::size_t stamped = 20'000;
};

class Catalogue {
 public:
  explicit Catalogue(GameFiles files, Budget budget = {})
      : files_(std::move(files)), budget_(budget) {}

  /// Incomplete if it is stopped.
  std::vector<model::Summary> all(Warnings& warnings, const std::stop_token& stop = {});

  std::size_t count();
  std::vector<model::Summary> newest(std::size_t most, Warnings& warnings);
  std::vector<model::Summary> with_code(const std::string& code);

 private:
  using Files = std::vector<const os::FolderEntry*>;
  using Known = std::vector<std::pair<const Card*, const os::FolderEntry*>>;

  struct Query {
    std::size_t most = 0;
    std::function<void(Known&)> choose;  ///< Removes the games that are not wanted.
    bool may_miss = false;
  };

  struct Listing {
    std::uint64_t version = 0;
    std::vector<os::FolderEntry> files;
  };

  const std::vector<os::FolderEntry>& files_on(GameFolder shelf);
  std::vector<os::Stamp> stamps_of(GameFolder shelf, const Files& files) const;
  void add_all(GameFolder shelf, std::vector<model::Summary>& games, Warnings& warnings,
               const std::stop_token& stop);
  Files candidates(GameFolder shelf, const Query& query);
  std::vector<model::Summary> quick_list(const Query& query, Warnings& warnings);

  GameFiles files_;
  Budget budget_;
  std::array<Listing, 2> listings_;  ///< By shelf.
};

}  // namespace connect4::store
