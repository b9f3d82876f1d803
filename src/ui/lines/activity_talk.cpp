#include "ui/lines/activity_talk.hpp"

namespace connect4::ui {

std::vector<Usage> usages_of(std::span<const play::ActionRow> actions) {
  std::vector<Usage> usages;
  for (const play::ActionRow& row : actions) {
    if (!row.usage.name.empty()) usages.push_back(row.usage);
  }
  return usages;
}

play::Request ActivityTalk::request_named(std::string_view name) const {
  const auto name_of = [](const play::ActionRow& row) { return row.usage.name; };
  return std::ranges::find(activity().actions(), name, name_of)->request;
}

std::unique_ptr<Talk> ActivityTalk::obey(std::string_view name, std::string_view argument) {
  const play::Request request = request_named(name);
  if (const auto objection = activity().objection(request)) throw Error(std::string(*objection));
  return perform(request, argument);
}

}  // namespace connect4::ui
