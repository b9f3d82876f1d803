// A player's way through Beat Perfect: the stages, the first replies, and the slips that come back.
#include <algorithm>
#include <cstdlib>
#include <random>

#include "connect4/notation.hpp"
#include "model/training/perfect.hpp"
#include "text/text.hpp"

namespace connect4::model {
namespace {

/// The hints against the most stubborn defence, after each of the three best first replies.
constexpr auto model_games = std::to_array<std::string_view>({
    "44444555574122111516666665213333337777722",
    "436334445753555113344577666626111177722",
    "42244442246556566626377231553335311777711",
});

/// The days for which a slip rests, by the times that it has been got right.
constexpr std::array days_of_rest = {0, 1, 3, 7, 21, 60, 180};
constexpr std::string_view slip_prefix = "perfect-slip-";
constexpr int centre_column = 3;
constexpr int longest_game = 21;

std::string perfect_id(const std::string& kind, int number) {
  return "perfect-" + kind + "-" + std::to_string(number);
}

std::string stage_id(int stage, int wins) {
  return perfect_id("stage", stage + 1) + "-" + std::to_string(wins);
}

/// A first reply is stored as its column in the left half of the board.
std::string reply_id(const std::string& kind, int first_reply) {
  return perfect_id(kind, centre_column + 1 - first_reply);
}

std::string reach_id(int first_reply, int moves) {
  return reply_id("reach", first_reply) + "-" + std::to_string(moves);
}

int first_reply_in(const Game& game) {
  return std::abs(game.moves()[1].column - centre_column);
}

/// Empty for what Card::id() could not have written.
std::optional<Card> card_in(std::string_view id) {
  const std::vector<std::string_view> parts = text::split(id.substr(slip_prefix.size()), '-');
  if (parts.size() != 4) return std::nullopt;
  const auto serial = text::parse_number<int>(parts[0]);
  const auto streak = text::parse_number<std::uint8_t>(parts[1]);
  const auto day = text::parse_number<int>(parts[2]);
  if (!serial || !streak || !day || parts[3].size() % 2 != 0) return std::nullopt;
  Position position;
  for (const char digit : parts[3]) {
    if (!position.is_legal(drop(digit - '1'))) return std::nullopt;
    position = position.after(drop(digit - '1'));
  }
  if (position.is_over()) return std::nullopt;
  return Card{*serial, *streak, Day(std::chrono::days(*day)), std::string(parts[3])};
}

}  // namespace

std::string Card::id() const {
  return std::string(slip_prefix) + std::to_string(serial) + "-" + std::to_string(streak) + "-" +
         std::to_string(due.time_since_epoch().count()) + "-" + moves;
}

Road::Road(const Solved& solved, Timestamp now)
    : solved_(solved), today_(std::chrono::floor<std::chrono::days>(now)) {
  for (const std::string& id : solved) {
    const std::optional<Card> card = id.starts_with(slip_prefix) ? card_in(id) : std::nullopt;
    if (!card) continue;
    Card& latest = cards_[board_key(card->moves)];
    if (card->serial >= latest.serial) latest = *card;
    last_serial_ = std::max(last_serial_, card->serial);
  }
}

int Road::wins_at(int stage) const {
  int wins = 0;
  while (solved_.contains(stage_id(stage, wins + 1))) ++wins;
  return wins;
}

int Road::reach(int first_reply) const {
  int moves = longest_game;
  while (moves > 0 && !solved_.contains(reach_id(first_reply, moves))) --moves;
  return moves;
}

bool Road::has_beaten(int first_reply) const {
  return solved_.contains(reply_id("beat", first_reply));
}

bool Road::has_beaten_any() const {
  return has_beaten(0) || has_beaten(1) || has_beaten(2) || has_beaten(3);
}

std::vector<Card> Road::due() const {
  std::vector<Card> cards;
  for (const auto& [key, card] : cards_) {
    if (card.due <= today_) cards.push_back(card);
  }
  std::ranges::sort(cards, {}, &Card::serial);
  return cards;
}

Run Road::stage(int stage, std::uint64_t seed) const {
  const std::string_view game = model_games[wins_at(stage) % model_games.size()];
  const auto to_play = static_cast<std::size_t>(2 * stage_lengths[stage] - 1);
  std::string moves(game.substr(0, game.size() - to_play));
  if (seed % 2 == 1) moves = mirrored(moves);
  return {Run::Kind::Stage, moves, stage};
}

Run Road::next_from(int first_stage, std::uint64_t seed) const {
  for (int at = first_stage; at < stage_count; ++at) {
    if (wins_at(at) < wins_for_a_stage) return stage(at, seed);
  }
  return {};
}

/// It stays with the unbeaten reply against which the player has come furthest. The edge gives in
/// three moves sooner than the centre, so it comes last.
Move Road::first_reply(std::optional<int> chosen, std::uint64_t seed) const {
  std::mt19937_64 random(seed);
  std::vector<int> replies = {0, 1, 2};
  std::ranges::shuffle(replies, random);
  replies.push_back(3);
  const int any = replies[random() % replies.size()];
  std::erase_if(replies, [this](int reply) { return has_beaten(reply); });
  const auto furthest = std::ranges::max_element(replies, {}, [this](int at) { return reach(at); });
  const int distance = chosen.value_or(replies.empty() ? any : *furthest);
  return drop(centre_column + (random() % 2 == 0 ? distance : -distance));
}

std::vector<Move> Road::familiar_replies(const Game& game) const {
  if (game.length() < 2 || has_beaten(first_reply_in(game))) return {};
  const std::string moves = to_string(game);
  std::set<std::string> known;
  for (const auto& [key, card] : cards_)
    known.insert(board_key(card.moves.substr(0, moves.size() + 1)));
  std::vector<Move> replies = game.position().legal_moves();
  std::erase_if(replies,
                [&](Move reply) { return !known.contains(board_key(moves + to_string(reply))); });
  return replies;
}

Note Road::card_for(const std::string& moves, int streak) const {
  const int rest = days_of_rest[std::min<std::size_t>(streak, days_of_rest.size() - 1)];
  const auto earlier = cards_.find(board_key(moves));
  return {Card{last_serial_ + 1, streak, today_ + std::chrono::days(rest), moves}.id(),
          earlier != cards_.end() ? earlier->second.id() : ""};
}

Note Road::after_slip(const Game& game) const {
  return card_for(to_string(game), 0);
}

std::optional<Note> Road::after_recall(const Game& game, bool is_unaided) const {
  const auto found = cards_.find(board_key(to_string(game)));
  if (found == cards_.end() || found->second.due > today_) return std::nullopt;
  return card_for(found->second.moves, is_unaided ? found->second.streak + 1 : 0);
}

std::optional<Note> Road::after_reaching(const Game& game) const {
  const int moves = (game.length() + 1) / 2;
  if (moves < 2) return std::nullopt;
  const int reply = first_reply_in(game);
  if (moves <= reach(reply)) return std::nullopt;
  return Note{reach_id(reply, moves), reach_id(reply, reach(reply))};
}

Note Road::after_clean_win(const Run& run, const Game& game) const {
  return Note{run.kind == Run::Kind::Whole ? reply_id("beat", first_reply_in(game))
                                           : stage_id(run.stage, wins_at(run.stage) + 1)};
}

}  // namespace connect4::model
