#include "ui/face.hpp"

#include "text/text.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {

void Face::refuse(const std::runtime_error& error) {
  tell({text::sentence(error.what()), style::alert});
}

void Face::narrate(std::string words) {
  if (speaks()) say(std::move(words));
}

void Face::narrate_board(const model::Record& record, bool is_new) {
  if (!speaks() || (profile.settings.quiet && !is_new)) return;
  say(profile.settings.quiet ? board_words(record) : drawn_board(record));
}

bool Face::is_confirmed(const std::string& warning) {
  if (warning == earlier_warning_) return true;
  tell({warning_ = warning, style::alert});
  return false;
}

const Row* Face::row_typed(const Page& page, std::string_view word, Argument typed) const {
  std::string wanted = text::caseless(typed);
  // A long number is an id, and not a place.
  constexpr std::size_t longest_place = 6;
  const std::size_t place = typed.size() <= longest_place && !page.telling.noun.empty()
                                ? text::parse_number<std::size_t>(typed).value_or(0)
                                : 0;
  if (place > 0 && numbered_.contains(page.telling.noun)) {
    const std::vector<std::string>& names = numbered_.at(page.telling.noun);
    if (place <= names.size()) wanted = text::caseless(names[place - 1]);
  } else if (place > 0 && place <= page.rows.size()) {
    wanted = text::caseless(page.rows[place - 1].name());
  }
  for (const Row& row : page.rows) {
    const std::string& handle = row.handle.empty() ? row.name() : row.handle;
    if (action_named(row.actions, word) && (typed.empty() || text::caseless(handle) == wanted))
      return &row;
  }
  return nullptr;
}

void Face::choose(PageSource source, std::string_view word, Argument row, std::string if_none) {
  with_page(std::move(source), [this, word = std::string(word), typed = std::string(row),
                                if_none = std::move(if_none)](const Page& page) {
    if (const Row* found = row_typed(page, word, typed))
      return action_named(found->actions, word)->run({});
    if (!if_none.empty()) throw Error(if_none);
    const std::string none = "there is no " + page.telling.noun;
    if (typed.empty()) throw Error(none);
    throw Error(none + " " + text::quote(typed) + "; " + page.telling.command + " lists them");
  });
}

void Face::with_page(PageSource source, std::function<void(const Page&)> then) {
  const auto page = std::make_shared<Page>();
  // The page's actions may refer to what its source holds.
  const auto held = std::make_shared<PageSource>(std::move(source));
  when([=] { return !(*page = (*held)()).is_loading; },
       [page, held, then = std::move(then)] { then(*page); });
}

void Face::when(std::function<bool()> is_ready, std::function<void()> then) {
  if (is_ready()) return then();
  is_ready_ = std::move(is_ready);
  then_ = std::move(then);
}

void Face::call(std::string_view code, bool is_vital) {
  call_.emplace(*this, code);
  is_call_vital_ = is_vital;
}

void Face::update(Instant time) {
  Session::update(time);
  try {
    if (call_ && call_->poll()) hang_up();
    if (!is_ready_ || !is_ready_()) return;
    stop_waiting();
    std::exchange(then_, nullptr)();
  } catch (const std::runtime_error& error) {
    if (call_ && is_call_vital_) throw;
    hang_up();
    stop_waiting();
    refuse(error);
  }
}

std::vector<int> Face::descriptors() const {
  std::vector<int> all = Session::descriptors();
  if (call_) append(all, call_->descriptors());
  return all;
}

std::optional<Instant> Face::deadline() const {
  return earliest({Session::deadline(), call_ ? call_->deadline() : std::nullopt});
}

std::vector<std::string> hear_friend(Face& face) {
  play::Friend* them = play::friend_at(face);
  std::vector<std::string> heard =
      them != nullptr ? them->take_heard() : std::vector<std::string>();
  for (std::string& words : heard) words.insert(0, them->name() + " says: ");
  if (!heard.empty()) face.ring();
  return heard;
}

void Talk::end(const std::string& words) {
  face_.narrate(words);
  done_ = true;
}

}  // namespace connect4::ui
