#include "club/row_checks.hpp"

#include "club/remarks.hpp"
#include "text/unicode.hpp"

namespace connect4::club {
namespace {

/// A condition on one row, and the column that is blamed if it is false or null.
struct RowRule {
  std::string column;
  std::string condition;
};

template <class Number>
std::string sql_number(Number number) {
  return std::to_string(static_cast<std::int64_t>(number));
}

RowRule rule(const std::string& column, const std::string& condition) {
  return {column, column + " " + condition};
}

template <class Number>
RowRule up_to(const std::string& column, Number most) {
  return rule(column, "BETWEEN 0 AND " + sql_number(most));
}

/// A flag, or a seat.
RowRule bit(const std::string& column) {
  return up_to(column, 1);
}

/// A moment or a span, in milliseconds, that ends before the year 10000.
RowRule moment(const std::string& column) {
  return up_to(column, 253'402'300'799'000);
}

RowRule or_null(RowRule given) {
  given.condition = given.column + " IS NULL OR (" + given.condition + ")";
  return given;
}

/// Only while `when` holds may it be other than null.
RowRule only_if(const std::string& when, RowRule given) {
  given.condition = when + " AND " + given.condition;
  return or_null(given);
}

RowRule present_member(const std::string& column) {
  return rule(column, "IN (SELECT id FROM members WHERE folded IS NOT NULL)");
}

const RowRule id_rule = rule("id", "BETWEEN 1 AND 2000000000");

std::vector<RowRule> member_rules() {
  return {id_rule,
          bit("guest"),
          {"home", "(home IS NOT NULL) = (NOT guest AND folded IS NOT NULL) AND home IS NOT ''"},
          {"keys", "(home IS NOT NULL) = (id IN (SELECT member FROM keys))"},
          up_to("wins", 2'000'000'000),
          up_to("draws", 2'000'000'000),
          up_to("losses", 2'000'000'000),
          or_null(moment("seen")),
          moment("told"),
          only_if("home IS NOT NULL", rule("link_code", "LIKE '____-____-____'")),
          or_null(moment("link_made")),
          {"link_made", "(link_made IS NULL) = (link_code IS NULL)"}};
}

std::vector<RowRule> game_rules() {
  const std::string is_going = "outcome = " + sql_number(Outcome::Ongoing);
  const std::string is_aborted = "ending = " + sql_number(Ending::Aborted);
  const std::string is_running = "running_since IS NOT NULL";
  return {
      id_rule,
      rule("two", "!= one"),
      {"players", "NOT " + is_going + " OR (" + present_member("one").condition + " AND " +
                      present_member("two").condition + ")"},
      bit("starter"),
      bit("to_move"),
      up_to("wins1", 1'000'000),
      up_to("wins2", 1'000'000),
      up_to("draws", 1'000'000),
      up_to("length", 1'000'000),
      rule("given", "BETWEEN 0 AND length"),
      up_to("outcome", Outcome::Draw),
      up_to("ending", Ending::Aborted),
      moment("left1"),
      moment("left2"),
      only_if(is_going, moment("running_since")),
      moment("moved"),
      only_if(is_going, moment("due")),
      only_if(is_going, bit("draw_offer")),
      bit("rated"),
      {"change1", "change1 = 0 OR (rated AND finished > 0 AND change1 IS NOT NULL)"},
      {"change2", "change2 = 0 OR (rated AND finished > 0 AND change2 IS NOT NULL)"},
      rule("winner", "IS CASE outcome WHEN " + sql_number(Outcome::FirstWins) +
                         " THEN iif(starter, two, one) WHEN " + sql_number(Outcome::SecondWins) +
                         " THEN iif(starter, one, two) END"),
      {"finished", "CASE WHEN " + is_going + " THEN finished IS NULL WHEN " + is_aborted +
                       " THEN finished = 0 ELSE finished BETWEEN 1 AND (SELECT count(*) FROM games)"
                       " AND (SELECT count(*) FROM games g WHERE g.finished = games.finished) = 1"
                       " END"},
      only_if("NOT " + is_going,
              rule("next",
                   "> id AND EXISTS (SELECT 1 FROM games g WHERE g.id = games.next"
                   " AND g.one IN (games.one, games.two) AND g.two IN (games.one, games.two))")),
      moment("changed"),
      moment("extra_time"),
      rule("both_moved", "BETWEEN 0 AND (length - given >= 2)"),
      only_if(is_running, bit("absent")),
      moment("absent_for"),
      only_if(is_running, bit("adjourn_offer")),
      rule("adjourned1", "BETWEEN 0 AND (running_since IS NULL)"),
      rule("adjourned2", "BETWEEN 0 AND (running_since IS NULL)")};
}

std::vector<RowRule> challenge_rules() {
  return {
      id_rule,
      present_member("sender"),
      only_if("receiver != sender", present_member("receiver")),
      {"rematch_of",
       "rematch_of IS NULL OR EXISTS (SELECT 1 FROM games g WHERE g.id = rematch_of AND finished"
       " IS NOT NULL AND sender IN (one, two) AND receiver IN (one, two))"},
      rule("declined", "BETWEEN 0 AND (receiver IS NOT NULL)"),
      moment("made"),
      bit("rated")};
}

/// The entrant is the game's player, unless they were merged with another entrant.
RowRule side_rule(const std::string& side, const std::string& player) {
  return {side,
          "EXISTS (SELECT 1 FROM entrants e, members m, games g"
          " WHERE e.tournament = tournament_games.tournament AND m.id = e.member AND g.id = game"
          " AND (m.id = g." +
              player + " OR m.folded IS NULL) AND " + side +
              " = (SELECT count(*) FROM entrants WHERE tournament = e.tournament AND id < e.id))"};
}

std::vector<std::pair<std::string, std::vector<RowRule>>> rules_by_table() {
  return {
      {"members", member_rules()},
      {"keys", {id_rule, rule("credential", "!= ''")}},
      {"offers",
       {id_rule, up_to("width", 99), up_to("height", 99), up_to("connect", 99),
        up_to("days", most_days)}},
      {"games", game_rules()},
      {"challenges", challenge_rules()},
      {"remarks",
       {id_rule,
        bit("seat"),
        moment("said"),
        {"words", "length(words) BETWEEN 1 AND " + sql_number(longest_remark)}}},
      {"mutes", {present_member("member"), present_member("muted"), rule("muted", "!= member")}},
      {"tournaments",
       {id_rule, bit("format"), bit("rated"), moment("opened"), bit("started"),
        only_if("started", moment("finished"))}},
      {"entrants",
       {id_rule,
        or_null(rule("left_after",
                     "BETWEEN 0 AND (SELECT count(*) FROM tournament_games t, games g WHERE"
                     " t.tournament = entrants.tournament AND g.id = game AND finished)"))}},
      {"tournament_games",
       {rule("tournament", "IN (SELECT id FROM tournaments WHERE started)"),
        side_rule("side1", "one"), side_rule("side2", "two")}}};
}

/// SQLite keeps whatever it is given, and reads "x" as 0 where a number is asked for.
std::vector<RowRule> type_rules(Database& db, const std::string& table) {
  std::vector<RowRule> rules;
  // A column that the program did not make may have any name, and is none of its business.
  Rows columns = db.query(
      "SELECT name, lower(type) FROM pragma_table_info(?) WHERE name NOT GLOB '*[^a-z0-9_]*'"
      " AND type IN ('INTEGER', 'REAL', 'TEXT')",
      {table});
  while (columns.next()) {
    const auto column = columns.take<std::string>();
    const auto type = columns.take<std::string>();
    std::string condition = "typeof(" + column;
    condition.append(") = '").append(type).append("'");
    if (type == "text") condition += " AND NOT instr(CAST(" + column + " AS BLOB), x'00')";
    rules.push_back(or_null({column, condition}));
  }
  return rules;
}

std::string row_words(const std::string& table, std::int64_t row) {
  return "row " + std::to_string(row) + " of " + text::printable(table);
}

}  // namespace

std::vector<std::string> faults_in_rows(Database& db) {
  constexpr int most_for_a_table = 20;
  std::vector<std::string> faults;
  for (Rows rows = db.query("SELECT * FROM pragma_foreign_key_check LIMIT ?", {most_for_a_table});
       rows.next();) {
    const auto table = rows.take<std::string>();
    std::string fault = row_words(table, rows.take<std::int64_t>());
    faults.push_back(fault.append(" refers to a missing row of ").append(rows.take<std::string>()));
  }
  for (const auto& [table, own_rules] : rules_by_table()) {
    std::vector<RowRule> rules = type_rules(db, table);
    rules.insert(rules.end(), own_rules.begin(), own_rules.end());
    std::string sql = "SELECT rowid, CASE";
    for (const auto& [column, condition] : rules)
      sql.append(" WHEN (").append(condition).append(") IS NOT 1 THEN '").append(column) += "'";
    sql.append(" END AS blamed FROM ").append(table).append(" WHERE blamed IS NOT NULL LIMIT ?");
    for (Rows rows = db.query(sql, {most_for_a_table}); rows.next();) {
      std::string fault = row_words(table, rows.take<std::int64_t>());
      faults.push_back(fault.append(" has a wrong value for ").append(rows.take<std::string>()));
    }
  }
  return faults;
}

}  // namespace connect4::club
