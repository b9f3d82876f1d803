#include "ui/screens/account_screen.hpp"

#include "ui/screens/question_screen.hpp"
#include "ui/words/account_words.hpp"

namespace connect4::ui {
namespace {

class RenameScreen : public QuestionScreen {
 public:
  explicit RenameScreen(Context& context)
      : QuestionScreen(context, "Your new name", "Your rating and your games stay yours.") {}

 private:
  Transition accept(const std::string& text) override {
    context().club().enter().act(club::rename_member, text);
    return {Transition::Kind::Back};
  }
};

class LinkCodeScreen : public QuestionScreen {
 public:
  explicit LinkCodeScreen(Context& context)
      : QuestionScreen(context, "The code from your other key",
                       "This key, with its games, then belongs to the member who made the code.") {}

 private:
  Transition accept(const std::string& text) override {
    link_by_code(context(), link_code_in(text).value_or(text));
    return {Transition::Kind::Back};
  }
};

}  // namespace

void link_by_code(Context& context, std::string_view code) {
  club::Visit& visit = context.club().enter();
  visit.link(code);
  context.profile.warnings.add(linked_words(visit.me(), context.profile.club->is_kiosk));
}

std::string AccountScreen::title() const {
  return "You: " + visit().me().name;
}

std::vector<int> AccountScreen::columns(int width) const {
  return {std::min(width, 40)};
}

ClubList::Row AccountScreen::code_row() {
  const auto make_code = [this] {
    code_ = visit().act(club::make_link_code);
    keys_at_code_ = visit().read_own(club::keys_of).size();
    read_again();
    return Transition{};
  };
  if (code_.empty()) {
    return {"code",
            {"Link another key"},
            "Makes a code that lets your other computer come in as you.",
            {{key::enter, "make a code", make_code}}};
  }
  return {"code", {"link " + code_}, link_advice(), {{key::enter, "new code", make_code}}};
}

std::vector<ClubList::Row> AccountScreen::read_rows() {
  const std::vector<club::MemberKey> keys = visit().read_own(club::keys_of);
  if (keys.size() != keys_at_code_) code_.clear();
  std::vector<Row> rows = {{"name",
                            {"Change your name"},
                            "Your rating and your games stay yours.",
                            {{key::enter, "change", [this] { return open<RenameScreen>(); }}}},
                           code_row(),
                           {"type",
                            {"Type a code from another key"},
                            "If you are a member with another key too, this makes the two one.",
                            {{key::enter, "type", [this] { return open<LinkCodeScreen>(); }}}}};
  std::vector<Row> key_rows;
  for (const club::MemberKey& each : keys) {
    const auto drop = [this, id = each.id] {
      visit().unlink(id);
      return Transition{};
    };
    const bool is_in_use = visit().came_with(each);
    key_rows.push_back(
        {each.credential,
         {key_words(each), is_in_use ? "In use" : ""},
         is_in_use ? "You came with this key." : "Once dropped, it comes in as a stranger.",
         {{'x', "drop", drop}}});
  }
  add_section(rows, "Your keys", std::move(key_rows));
  return rows;
}

}  // namespace connect4::ui
