// Tests that walk the real schema, so that a new table or column cannot be forgotten.
#include <map>

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "club/premises.hpp"
#include "store/values.hpp"

using namespace connect4;
using namespace testing;

namespace {

struct Column {
  std::string table;
  std::string name;
  std::string type;

  std::string words() const { return table + "." + name; }
};

/// A club with something in every column, and with Bob in every column that holds a member.
struct BusyClub : Premises {
  Member ann = enter("ann");
  Member bob = enter("bob");
  Member cat = enter("cat");

  BusyClub() {
    const club::GameId won = start(bob, ann);
    play(bob, ann, won, "1212121");
    bob->act(club::add_remark, won, "Good game");
    bob->act(club::ask_for_rematch, won);
    const club::GameId timed = start(ann, bob, {.terms = {.clock = store::read_clock("2+3")}});
    const club::GameId match = start(bob, cat, {.terms = {.best_of = 3}, .days = 3});
    play(bob, cat, match, "1212121");
    bob->act_in(*bob->read(club::game_numbered, match).next, club::offer_draw);
    ann->challenge(bob->me().id, {.days = 2});
    bob->act(club::make_link_code);
    const Member dan = enter("dan");
    bob->act(club::set_muted, dan->me().id, true);
    dan->act(club::set_muted, bob->me().id, true);

    const club::TournamentId cup =
        ann->act(club::open_tournament, model::Format::RoundRobin, club::ChallengeTerms{});
    const Member eve = enter("eve");
    for (const Member* member : std::array<const Member*, 3>{&bob, &cat, &eve})
      (*member)->act(club::enter_tournament, cup);
    ann->act(club::start_tournament, cup);
    eve->act(club::leave_tournament, cup);
    const club::TournamentId past =
        cat->act(club::open_tournament, model::Format::Knockout, club::ChallengeTerms{});
    for (const Member* member : {&dan, &eve}) (*member)->act(club::enter_tournament, past);
    cat->act(club::start_tournament, past);
    for (const Member* member : {&dan, &eve}) (*member)->act(club::leave_tournament, past);

    for (const Member* member : {&ann, &bob}) (*member)->look_at(timed);
    play(ann, bob, timed, "44");
    bob->act_in(timed, club::offer_adjournment);
    ann.reset();
    pass(std::chrono::seconds(2), bob);
  }

  std::vector<Column> columns(const std::string& sql) {
    return open().read([&sql](club::Act& act) {
      std::vector<Column> all;
      for (club::Rows rows = act.db.query(sql); rows.next();) {
        Column& column = all.emplace_back();
        rows >> column.table >> column.name >> column.type;
      }
      return all;
    });
  }

  /// For each column that refers to a member, how many rows have this one.
  std::map<std::string, int> mentions_of(club::MemberId member) {
    std::map<std::string, int> counts;
    club::Club club = open();
    for (const Column& column : columns(
             "SELECT t.name, k.\"from\", '' FROM sqlite_master t, pragma_foreign_key_list(t.name) k"
             " WHERE k.\"table\" = 'members' UNION SELECT 'games', 'winner', ''")) {
      counts[column.words()] = club.read([&](club::Act& act) {
        return *act.db.first<int>(
            "SELECT count(*) FROM " + column.table + " WHERE " + column.name + " = ?", {member});
      });
    }
    return counts;
  }
};

void read_everything(club::Act& act) {
  for (const club::RollEntry& member : roll(act)) {
    lobby_for(act, member.standing.person.id);
    missed_by(act, member.standing.person.id);
  }
  for (const club::ClubGame& game : games_where(act.db, "1"))
    game.record({}, act.now).game.position();
  tournaments_where(act.db, "1");
}

/// Gives the column another value in its last row that has one. Says whether check then finds a
/// fault; if it does not, the program must be able to read everything.
bool is_found(club::Database& db, const club::Attendance& attendance, const Column& column,
              const std::string& value) {
  const club::Database::Transaction never_committed(db, club::Database::Access::Write);
  db.script("PRAGMA defer_foreign_keys = ON");
  const auto row = db.first<int>("SELECT max(rowid) FROM " + column.table + " WHERE " +
                                 column.name + " IS NOT NULL");
  REQUIRE_MESSAGE(row, "BusyClub needs a value for it");
  try {
    db.run("UPDATE " + column.table + " SET " + column.name + " = " + value + " WHERE rowid = ?",
           {row});
  } catch (const club::Refused&) {
    return true;  // By SQLite itself.
  }
  db.script("PRAGMA ignore_check_constraints = OFF");
  club::Act act{db, attendance};
  if (!audit(act).empty()) return true;
  CHECK_NOTHROW(read_everything(act));
  return false;
}

}  // namespace

TEST_CASE_FIXTURE(BusyClub, "club check: damage to each column in turn is refused, or else found") {
  const char* settings = "";
  SUBCASE("by a program that keeps the schema's rules") {}
  SUBCASE("by one that does not") {
    settings = "PRAGMA ignore_check_constraints = ON";
  }
  REQUIRE(open().read(club::audit) == std::vector<std::string>{});
  // Any value of the right type would have been possible in these.
  const std::set<std::string> free = {"games.seed",   "tournaments.seed", "homes.name",
                                      "homes.holder", "keys.identity",    "remarks.words"};
  club::Database db(folder());
  const club::Attendance attendance(folder());
  for (const Column& column :
       columns("SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
               " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'")) {
    INFO(column.words());
    const auto finds = [&](const std::string& value) {
      INFO(value);
      db.script(settings);
      return is_found(db, attendance, column, value);
    };
    CHECK(finds(column.type == "TEXT" ? column.name + " || char(0) || 'x'" : "'x'"));
    if (!free.contains(column.words())) {
      CHECK(finds("-1"));
      CHECK(finds(column.type == "TEXT" ? "char(27)" : column.name + " + (1 << 60)"));
    }
    // These may be values that the column could have had.
    finds("NULL");
    finds(column.name + " + 1");
  }
}

TEST_CASE_FIXTURE(BusyClub,
                  "club merge: every row of the other member goes to the one who is kept") {
  const club::Person kept = enter("fay")->me();
  std::map<std::string, int> expected = mentions_of(bob->me().id);
  for (const auto& each : expected) CHECK_MESSAGE(each.second > 0, each.first);
  ++expected.at("keys.member");
  open().write([&](club::Act& act) { merge_members(act, kept, bob->me()); });
  CHECK(mentions_of(kept.id) == expected);
  CHECK(open().read(club::audit) == std::vector<std::string>{});
}

TEST_CASE_FIXTURE(BusyClub,
                  "club merge: two who have met, muted each other and shared a tournament") {
  const auto merge = [this](const char* name, const char* other) {
    open().write([&](club::Act& act) {
      merge_members(act, member_named(act, name), member_named(act, other));
    });
    CHECK(open().read(club::audit) == std::vector<std::string>{});
  };
  CHECK_REFUSED(merge("ann", "bob"), "bob must retire");
  merge("dan", "cat");
  CHECK(bob->read(club::list_tournaments, 1).back().winners() == std::vector<std::string>{"cat"});
  bob->act(club::leave_tournament, bob->read(club::list_tournaments, 0).at(0).id);
  merge("dan", "bob");
  merge("dan", "eve");
}

TEST_CASE_FIXTURE(BusyClub, "club remove: only finished games and tournaments still name them") {
  const club::MemberId id = bob->me().id;
  open().write([id](club::Act& act) { remove_member(act, member_numbered(act, id)); });
  for (const auto& each : mentions_of(id)) {
    const std::string& column = each.first;
    const bool is_history = column.starts_with("games.") || column == "entrants.member";
    CHECK_MESSAGE((each.second > 0) == is_history, column);
  }
  CHECK(open().read(club::audit) == std::vector<std::string>{});
}
