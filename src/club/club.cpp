#include "club/club.hpp"

#include <random>

namespace connect4::club {
namespace {

Folder local(Folder folder) {
  folder.require_local();
  return folder;
}

}  // namespace

Game Openings::get(const Wanted& wanted) const {
  for (const auto& [known, opening] : drawn_) {
    if (known != wanted) continue;
    if (!opening) throw Refused("these rules have no fair openings");
    return *opening;
  }
  throw Wanted(wanted);
}

void Openings::draw(const Wanted& wanted) {
  drawn_.emplace_back(wanted, fair_opening(wanted.rules, wanted.seed));
}

Club::Club(Folder folder, Calendar calendar)
    : folder_(local(std::move(folder))),
      calendar_(std::move(calendar)),
      database_(folder_),
      attendance_(folder_) {
  settle_schema(database_, attendance_);
  attendance_.make_folder();
}

void Club::write(const std::function<void(Act&)>& change) {
  // The time is taken first, so that nobody's clock pays for the wait for the lock.
  Act act{database_, attendance_, now(), std::random_device()()};
  for (bool is_done = false; !is_done;) {
    try {
      Database::Transaction transaction(database_, Database::Access::Write);
      schema_version(database_);
      change(act);
      transaction.commit();
      is_done = true;
    } catch (const Openings::Wanted& wanted) {
      act.openings.draw(wanted);
    }
  }
  attendance_.wake(act.audience);
  if (database_.has_long_log()) database_.checkpoint();
}

}  // namespace connect4::club
