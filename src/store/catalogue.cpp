#include "store/catalogue.hpp"

#include <future>
#include <thread>
#include <tuple>

#include "store/record.hpp"

namespace connect4::store {
namespace {

/// Calls `work(begin, end)` on parts of the numbers below `count`, on several threads if many.
void share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  const std::size_t parts =
      count < 2000 ? 1 : std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::vector<std::future<void>> others;
  for (std::size_t part = 1; part < parts; ++part)
    others.push_back(std::async(work, count * part / parts, count * (part + 1) / parts));
  work(0, count / parts);
  for (std::future<void>& other : others) other.get();
}

template <class Item, class Order>
void keep_first(std::vector<Item>& items, std::size_t most, Order order) {
  if (items.size() <= most) return;
  std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(most), order);
  items.resize(most);
}

std::string_view id_of(const os::FolderEntry& file) {
  return std::string_view(file.name).substr(0, file.name.size() - game_extension.size());
}

/// Has no id if the file is gone, or is unusable, which `trouble` then says.
model::Summary read_summary(const std::string& folder, const os::FolderEntry& file,
                            std::string& trouble) {
  const std::string path = folder + "/" + file.name;
  try {
    if (!is_id(id_of(file))) throw os::FileError("its name is too long, or is not plain text");
    if (const auto bytes = os::read_file(path))
      return summary_of(std::string(id_of(file)), parse_record(*bytes));
  } catch (const os::FileError& error) {
    trouble = os::unusable(path, error);
  }
  return {};
}

/// Leaves out those without an id. Summaries are large, so each is moved only once.
std::vector<model::Summary> newest_first(std::vector<model::Summary> games) {
  std::vector<std::pair<Timestamp, model::Summary*>> order;
  for (model::Summary& game : games) {
    if (!game.id.empty()) order.emplace_back(game.saved, &game);
  }
  std::ranges::sort(order, [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : is_newer(*a.second, *b.second);
  });
  std::vector<model::Summary> sorted;
  sorted.reserve(order.size());
  for (const auto& [saved, game] : order) sorted.push_back(std::move(*game));
  return sorted;
}

bool is_current(const Card* card, os::Stamp stamp) {
  return card != nullptr && card->version == stamp.version;
}

}  // namespace

bool is_newer(const model::Summary& a, const model::Summary& b) {
  return std::tie(a.saved, a.id) > std::tie(b.saved, b.id);
}

const std::vector<os::FolderEntry>& Catalogue::files_on(GameFolder shelf) {
  Listing& listing = listings_[static_cast<std::size_t>(shelf)];
  const os::OpenFolder folder(files_.folder(shelf));
  const std::uint64_t version = folder.stamp().version;
  if (version == 0 || version != listing.version)
    listing = {version, folder.entries(game_extension)};
  return listing.files;
}

std::vector<os::Stamp> Catalogue::stamps_of(GameFolder shelf, const Files& files) const {
  std::vector<os::Stamp> stamps(files.size());
  share_out(files.size(), [&](std::size_t begin, std::size_t end) {
    const os::OpenFolder folder(files_.folder(shelf));
    for (std::size_t i = begin; i < end; ++i) stamps[i] = folder.stamp(files[i]->name);
  });
  return stamps;
}

std::size_t Catalogue::count() {
  return files_on(GameFolder::Unfinished).size() + files_on(GameFolder::Finished).size();
}

void Catalogue::add_all(GameFolder shelf, std::vector<model::Summary>& games, Warnings& warnings,
                        const std::stop_token& stop) {
  const std::string path = files_.folder(shelf);
  const std::vector<os::FolderEntry>& files = files_on(shelf);
  const Index index(files_.index_path(shelf), Index::Part::Whole);
  const std::size_t first = games.size();
  games.resize(first + files.size());
  std::vector<os::Stamp> stamps(files.size());
  std::vector<std::string> troubles(files.size());
  std::atomic<std::size_t> known = 0;
  std::atomic<std::size_t> learnt = 0;
  share_out(files.size(), [&](std::size_t begin, std::size_t end) {
    const os::OpenFolder folder(path);
    for (std::size_t i = begin; i < end && !stop.stop_requested(); ++i) {
      // The stamp is taken first, so a change during the reading is noticed next time.
      stamps[i] = folder.stamp(files[i].name);
      const Card* card = index.card_for(files[i]);
      model::Summary& game = games[first + i];
      if (is_current(card, stamps[i])) {
        game = index.summary_on(*card);
        ++known;
      } else {
        game = read_summary(path, files[i], troubles[i]);
        if (!game.id.empty() && stamps[i].version != 0) ++learnt;
      }
    }
  });
  for (const std::string& trouble : troubles) {
    if (!trouble.empty()) warnings.add(trouble);
  }
  // A list that was stopped keeps its progress too. A card that is out of date would mislead the
  // quick lists of a very full shelf, so there it cannot wait for others.
  const bool gains = learnt > budget_.unindexed && known + learnt > index.size();
  const std::size_t stale_allowed = files.size() > budget_.stamped ? 0 : budget_.unindexed;
  if (!gains && (stop.stop_requested() || index.size() <= known + stale_allowed)) return;
  Index fresh;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!games[first + i].id.empty() && stamps[i].version != 0)
      fresh.add(files[i], stamps[i], games[first + i]);
  }
  fresh.write(files_.index_path(shelf));
}

std::vector<model::Summary> Catalogue::all(Warnings& warnings, const std::stop_token& stop) {
  std::vector<model::Summary> games;
  games.reserve(count());
  for (const GameFolder shelf : game_folders) add_all(shelf, games, warnings, stop);
  return newest_first(std::move(games));
}

Catalogue::Files Catalogue::candidates(GameFolder shelf, const Query& query) {
  const std::vector<os::FolderEntry>& files = files_on(shelf);
  const Index index(files_.index_path(shelf), Index::Part::Cards);
  const Pointer pointer = files_.pointer();
  Files chosen;
  Files doubtful;
  Known known;
  known.reserve(index.size());
  for (const os::FolderEntry& file : files) {
    const Card* card = files.size() > budget_.stamped ? index.card_for(file) : nullptr;
    if (id_of(file) == pointer.game || id_of(file) == pointer.last) {
      chosen.push_back(&file);
    } else if (card != nullptr) {
      known.emplace_back(card, &file);
    } else {
      doubtful.push_back(&file);
    }
  }
  if (query.may_miss && doubtful.size() > budget_.stamped) {
    // File systems tend to number their files in the order of making.
    keep_first(doubtful, budget_.stamped / 2,
               [](auto* a, auto* b) { return a->number > b->number; });
  }
  const std::vector<os::Stamp> stamps = stamps_of(shelf, doubtful);
  std::vector<std::pair<std::int64_t, const os::FolderEntry*>> unknown;
  for (std::size_t i = 0; i < doubtful.size(); ++i) {
    if (const Card* card = index.card_for(*doubtful[i]); is_current(card, stamps[i])) {
      known.emplace_back(card, doubtful[i]);
    } else {
      unknown.emplace_back(stamps[i].modified, doubtful[i]);
    }
  }
  if (unknown.size() > budget_.read)
    keep_first(unknown, std::max(query.most, budget_.unindexed), std::greater{});
  query.choose(known);
  for (const auto& [card, file] : known) chosen.push_back(file);
  for (const auto& [modified, file] : unknown) chosen.push_back(file);
  return chosen;
}

std::vector<model::Summary> Catalogue::quick_list(const Query& query, Warnings& warnings) {
  std::vector<model::Summary> games;
  for (const GameFolder shelf : game_folders) {
    for (const os::FolderEntry* file : candidates(shelf, query)) {
      std::string trouble;
      games.push_back(read_summary(files_.folder(shelf), *file, trouble));
      if (!trouble.empty()) warnings.add(trouble);
    }
  }
  return newest_first(std::move(games));
}

std::vector<model::Summary> Catalogue::newest(std::size_t most, Warnings& warnings) {
  const auto choose = [most](Known& known) {
    keep_first(known, most, [](const auto& a, const auto& b) {
      if (a.first->saved != b.first->saved) return a.first->saved > b.first->saved;
      return id_of(*a.second) > id_of(*b.second);
    });
  };
  std::vector<model::Summary> games = quick_list({most, choose}, warnings);
  games.resize(std::min(most, games.size()));
  return games;
}

std::vector<model::Summary> Catalogue::with_code(const std::string& code) {
  const auto choose = [wanted = digest_of(code)](Known& known) {
    std::erase_if(known, [wanted](const auto& game) { return game.first->code != wanted; });
  };
  Warnings unheard;
  // A guest whose old game is missed is sent the host's, and so loses nothing.
  std::vector<model::Summary> games = quick_list({.choose = choose, .may_miss = true}, unheard);
  std::erase_if(games, [&code](const model::Summary& game) {
    return !game.lineup.link() || game.lineup.link()->code != code;
  });
  return games;
}

}  // namespace connect4::store
