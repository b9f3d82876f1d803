#include "store/index.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "store/packed_summary.hpp"

namespace connect4::store {
namespace {

/// The file is this, the cards, and the summaries.
struct IndexHead {
  std::uint64_t version = packing_version;
  std::uint64_t cards = 0;
  std::uint64_t cards_digest = 0;
  std::uint64_t summaries_digest = 0;
};

template <class Item>
std::string_view bytes_of(const Item* items, std::size_t count) {
  return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

/// Fills the items, and says whether they have the digest.
template <class Items>
bool read_checked(std::istream& file, Items& items, std::uint64_t digest) {
  const std::string_view bytes = bytes_of(items.data(), items.size());
  return file.read(reinterpret_cast<char*>(items.data()), std::ssize(bytes)) &&
         digest_of(bytes) == digest;
}

std::uint64_t file_digest(const os::FolderEntry& file) {
  return digest_of(file.name) ^ file.number;
}

}  // namespace

std::uint64_t digest_of(std::string_view bytes) {
  return std::hash<std::string_view>{}(bytes);
}

Index::Index(const std::string& path, Part part) {
  std::error_code unusable;
  const std::uintmax_t size = std::filesystem::file_size(path, unusable);
  IndexHead head;
  if (unusable || size < sizeof head || size > UINT32_MAX) return;
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(&head), sizeof head);
  if (head.version != packing_version || head.cards > (size - sizeof head) / sizeof(Card)) return;
  cards_.resize(head.cards);
  bool sound = read_checked(file, cards_, head.cards_digest);
  if (sound && part == Part::Whole) {
    summaries_.resize(size - sizeof head - head.cards * sizeof(Card));
    sound = read_checked(file, summaries_, head.summaries_digest);
  }
  if (!sound) *this = {};
}

const Card* Index::card_for(const os::FolderEntry& file) const {
  const std::uint64_t wanted = file_digest(file);
  const auto card = std::ranges::lower_bound(cards_, wanted, {}, &Card::file);
  return card != cards_.end() && card->file == wanted ? &*card : nullptr;
}

model::Summary Index::summary_on(const Card& card) const {
  return unpack(std::string_view(summaries_).substr(card.offset, card.size));
}

void Index::add(const os::FolderEntry& file, os::Stamp stamp, const model::Summary& game) {
  const std::size_t offset = summaries_.size();
  pack(game, summaries_);
  const model::Link* link = game.lineup.link();
  cards_.push_back({file_digest(file), stamp.version, game.saved, link ? digest_of(link->code) : 0,
                    static_cast<std::uint32_t>(offset),
                    static_cast<std::uint32_t>(summaries_.size() - offset)});
}

void Index::write(const std::string& path) {
  std::ranges::sort(cards_, {}, &Card::file);
  const std::string_view cards = bytes_of(cards_.data(), cards_.size());
  const IndexHead head{packing_version, cards_.size(), digest_of(cards), digest_of(summaries_)};
  try {
    os::write_file(path, std::string(bytes_of(&head, 1)).append(cards).append(summaries_));
  } catch (const os::FileError&) {
    return;  // The games themselves are read again next time.
  }
}

}  // namespace connect4::store
