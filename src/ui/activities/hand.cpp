#include "ui/activities/activity.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "text/text.hpp"
#include "ui/view/board.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

bool can(const Position& position, MoveKind kind) {
  return std::ranges::count(position.legal_moves(), kind, &Move::kind) > 0;
}

/// Whether choosing a column pops it, since it can mean nothing else.
bool can_only_pop(const Position& position) {
  const std::vector<Move> moves = position.legal_moves();
  return !moves.empty() &&
         std::ranges::count(moves, MoveKind::Pop, &Move::kind) == std::ssize(moves);
}

/// "p" for "pop" or "p", "" for "drop"; empty if the word names no kind of move in these rules.
std::optional<std::string> prefix_named(std::string_view word, const Rules& rules) {
  for (const MoveKind kind : rules.variant().move_kinds) {
    if (kind == MoveKind::TakeDraw) continue;
    std::string prefix = to_string(Move{kind, 0});
    prefix.pop_back();
    const std::string name = kind == MoveKind::Drop ? "drop" : disc_name(kind);
    if (word == prefix || word == name) return prefix;
  }
  // Where there is no popping, the rules say so better than "neither a move nor a command".
  return word == "pop" ? std::optional("p") : std::nullopt;
}

/// The plain disc, and the special ones if any of them can be played at this step.
std::vector<MoveKind> discs_to_choose(const Position& position) {
  std::vector<MoveKind> discs = position.supply(position.to_move()).specials;
  if (std::ranges::none_of(discs, [&](MoveKind kind) { return can(position, kind); }))
    discs.clear();
  discs.insert(discs.begin(), MoveKind::Drop);
  return discs;
}

std::string disc_advice(MoveKind kind) {
  switch (kind) {
    case MoveKind::Anvil: return "Anvil: clears the column and lands at the bottom.";
    case MoveKind::Bomb: return "Bomb: lands, then you pop one of their bottom discs.";
    case MoveKind::Wall: return "Wall: lands, then drop again. Neither may make a line.";
    case MoveKind::Double: return "Double: lands, then you drop again.";
    default: return {};
  }
}

}  // namespace

void Hand::aim(Move move, const Rules& rules) {
  if (move.kind != MoveKind::TakeDraw && move.column < rules.width()) column_ = move.column;
}

void Hand::settle(const Position& position) {
  put_back(position.rules());
  const std::vector<Move> moves = position.legal_moves();
  const auto distance = [this](Move move) { return std::abs(move.column - column_); };
  if (!moves.empty()) aim(std::ranges::min(moves, {}, distance), position.rules());
}

Move Hand::main_move(const Position& position, int column) const {
  return {can_only_pop(position) ? MoveKind::Pop : disc_, column};
}

void Hand::cycle_disc(const Position& position, int step) {
  const std::vector<MoveKind> discs = discs_to_choose(position);
  const auto at = std::ranges::find(discs, disc_) - discs.begin();
  disc_ = discs[(at + step + std::ssize(discs)) % std::ssize(discs)];
}

bool Hand::has_use_for(const Event& event) {
  return is_among(event, keys::left) || is_among(event, keys::right) ||
         is_among(event, keys::drop) || is_among(event, keys::pop) ||
         is_among(event, "tab shift-tab home end");
}

bool Hand::point(const Event& event, const Rules& rules, Size window) {
  if (is_among(event, keys::left)) column_ = std::max(column_ - 1, 0);
  if (is_among(event, keys::right)) column_ = std::min(column_ + 1, rules.width() - 1);
  if (is_among(event, "home end")) column_ = is_key(event, key::home) ? 0 : rules.width() - 1;
  const auto* mouse = std::get_if<Mouse>(&event);
  const auto column = mouse != nullptr ? column_at(mouse->at, rules.size(), window) : std::nullopt;
  column_ = column.value_or(column_);
  return column.has_value();
}

std::optional<Move> Hand::handle(const Event& event, const Position& position, Size window) {
  using Kind = Mouse::Kind;
  const Rules& rules = position.rules();
  const Kind mouse = point(event, rules, window) ? std::get<Mouse>(event).kind : Kind::Move;
  if (is_key(event, key::tab) || mouse == Kind::WheelDown) cycle_disc(position, 1);
  if (is_key(event, key::back_tab) || mouse == Kind::WheelUp) cycle_disc(position, -1);
  if (const std::optional<int> column = column_for(event)) return main_move(position, *column);
  if (is_among(event, keys::drop) || mouse == Kind::Click) return main_move(position, column_);
  if ((is_among(event, keys::pop) || mouse == Kind::RightClick) && rules.allows(MoveKind::Pop))
    return pop(column_);
  if (is_key(event, '=') && rules.allows(MoveKind::TakeDraw)) return {{MoveKind::TakeDraw, 0}};
  return std::nullopt;
}

void Hand::show_disc(BoardView& view, const Position& position, Seat seat) const {
  mark_prizes(view, position);
  if (!can(position, MoveKind::Drop)) return;
  view.hand = {.disc = seat, .letter = disc_letter(disc_)};
  const Move move{disc_, column_};
  if (position.is_legal(move)) view.at(position.effects(move).back().cell).ghost = seat;
}

std::string Hand::advice(const Position& position) const {
  return disc_ == MoveKind::Drop ? std::string(position.instruction()) : disc_advice(disc_);
}

std::vector<Prompt> Hand::prompts(const Position& position) const {
  // A phone's keyboard has digits and no arrows, so the digits are the last to go.
  const bool only_pops = can_only_pop(position);
  const bool takes_digits = only_pops || can(position, MoveKind::Drop);
  std::vector<Prompt> prompts;
  if (takes_digits)
    prompts.push_back({column_keys(position.rules()), only_pops ? "pop" : "play", {}, Need::Vital});
  prompts.push_back({"←→", "aim", {}, Need::Handy});
  if (takes_digits) prompts.push_back(prompt_of({"enter", only_pops ? "pop" : "drop"}));
  if (only_pops) return prompts;
  if (can(position, MoveKind::Pop)) prompts.push_back(prompt_of({"p", "pop", Need::Main}));
  if (can(position, MoveKind::TakeDraw))
    prompts.push_back(prompt_of({"=", "take the draw", Need::Vital}));
  if (discs_to_choose(position).size() > 1)
    prompts.push_back(prompt_of({"tab", "special disc", Need::Main}));
  return prompts;
}

std::string column_keys(const Rules& rules) {
  return rules.width() == 10 ? "1-9,0" : "1-" + std::to_string(rules.width());
}

std::optional<Move> move_in(std::string_view line, const Position& position) {
  const std::string typed = text::lower(line);
  std::string written = typed;
  if (const std::size_t space = typed.find(' '); space != std::string_view::npos) {
    const std::optional<std::string> prefix =
        prefix_named(typed.substr(0, space), position.rules());
    if (!prefix) return std::nullopt;
    written = *prefix + std::string(text::trim(std::string_view(typed).substr(space)));
  }
  if (const std::u32string keys = text::decode(written); keys.size() == 1 && keys[0] > 0x7f) {
    if (const std::optional<int> column = column_for(keys[0])) written = to_string(drop(*column));
  }
  if (written.ends_with("10")) written.erase(written.size() - 2, 1);
  std::optional<Move> move = parse_move(written);
  if (move && move->kind == MoveKind::Drop && can_only_pop(position)) move->kind = MoveKind::Pop;
  return move;
}

Move typed_move(std::string_view line, const Position& position) {
  const std::string typed = text::lower(line);
  if (const std::optional<Move> move = move_in(typed, position)) return *move;
  if (std::ssize(typed) >= min_side &&
      typed.find_first_of("3456789abcdefghijklmnpqstuvwz") == std::string_view::npos &&
      detail::DrawingSoFar().take(typed) == detail::DrawingSoFar::Fit::Inside)
    throw Error("that looks like a row of a board; type paste first, and then paste it");
  throw Error(text::quote(typed) + " is neither a move nor a command; type ? for help");
}

std::string moves_guide(const Rules& rules) {
  std::string words = "Type a column's number to drop a disc there.";
  for (const MoveKind kind : rules.variant().move_kinds) {
    const std::string example = " Type " + to_string(Move{kind, 3});
    if (kind == MoveKind::Pop) words += example + " to pop column 4.";
    if (kind == MoveKind::TakeDraw) words += example + " to take the draw.";
    if (!disc_name(kind).empty())
      words += example + " for the " + disc_name(kind) + " in column 4.";
  }
  return words;
}

}  // namespace connect4::ui
