#include "ui/lines/handicap_command.hpp"

#include "play/handicaps.hpp"
#include "store/handicap_text.hpp"
#include "text/unicode.hpp"
#include "ui/words/handicap_words.hpp"

namespace connect4::ui {
namespace {

struct HandicapRequest {
  std::string name;
  std::string words;
  bool is_here = false;
};

/// A name may have blanks in it. It is the longest that fits someone who is here, or else all that
/// comes before a handicap's first word.
HandicapRequest split_handicap(std::string_view argument, const std::vector<std::string>& people) {
  std::vector<std::string> words = store::words_of(argument);
  std::erase(words, "");
  const auto split_at = [&words](auto end) {
    std::string name = text::join({words.begin(), end}, " ");
    if (name.ends_with(':') || name.ends_with(',')) name.pop_back();
    return HandicapRequest{name, text::join({end, words.end()}, " ")};
  };
  for (auto end = words.end(); end != words.begin(); --end) {
    const HandicapRequest request = split_at(end);
    for (const std::string& person : people) {
      if (text::caseless(person) == text::caseless(request.name))
        return {person, request.words, true};
    }
  }
  return split_at(std::find_if(words.begin() + 1, words.end(), store::is_handicap_word));
}

void explain_handicaps(LineSession& session, const std::vector<std::string>& people) {
  const std::vector<std::string> given =
      handicap_sentences(people, session.profile.settings.handicaps);
  session.say(given.empty() ? "Nobody here has a handicap." : text::join(given, "\n"));
  session.say("To give one, type handicap, a name, and any of these, as in handicap " +
              people.back() + " starts:");
  session.say(
      "  starts: they start every game.\n"
      "  disc: they start, with a disc in the centre against one in a corner.\n"
      "  threats: they are told of the slots that win.\n"
      "  clock CLOCK, or clock off: their own, whatever the other has.\n"
      "  none: takes it all away.");
}

}  // namespace

void type_handicap(LineSession& session, std::string_view argument) {
  const std::vector<std::string> people = play::people_here(session);
  if (argument.empty()) return explain_handicaps(session, people);
  const HandicapRequest request = split_handicap(argument, people);
  const std::string name = store::read_name(request.name);
  const model::Handicap before = session.profile.settings.handicaps.of(name);
  if (name.empty() || (request.words.empty() && !request.is_here && before == model::Handicap()))
    return explain_handicaps(session, people);
  const model::Handicap handicap = store::read_handicap(request.words, before);
  session.say(handicap_words(name, handicap));
  if (handicap == before) return;
  const play::Table* table = session.table();
  if (!request.is_here || table == nullptr || !table->takes_handicaps()) {
    session.say("That is for when " + name + " plays someone at this keyboard.");
  } else if (table->match().record().is_begun()) {
    session.say("That is from the next game.");
  }
  play::give_handicap(session, name, handicap);
}

}  // namespace connect4::ui
