// What the games on a shelf held when they were last read. It is only a cache: each card names the
// version of the file that it was made from, and an index that is missing or damaged is empty.
#pragma once

#include "model/record.hpp"
#include "os/folder.hpp"

namespace connect4::store {

/// What it takes to choose among games.
struct Card {
  std::uint64_t file = 0;     ///< A digest of the file's name and number.
  std::uint64_t version = 0;  ///< Of its stamp.
  Timestamp saved{};
  std::uint64_t code = 0;  ///< A digest of its link's code.
  // Where its summary is.
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

std::uint64_t digest_of(std::string_view bytes);

class Index {
 public:
  enum class Part { Cards, Whole };

  Index() = default;
  Index(const std::string& path, Part part);

  std::size_t size() const { return cards_.size(); }
  /// Null if there is none. Only the version tells whether the file has been changed in place.
  const Card* card_for(const os::FolderEntry& file) const;
  /// Needs the whole index.
  model::Summary summary_on(const Card& card) const;

  /// A card that is added is found once the index has been written and read again.
  void add(const os::FolderEntry& file, os::Stamp stamp, const model::Summary& game);
  /// A failure is of no account.
  void write(const std::string& path);

 private:
  std::vector<Card> cards_;  ///< In the order of `file`.
  std::string summaries_;
};

}  // namespace connect4::store
