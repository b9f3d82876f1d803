#include "store/setting_kinds.hpp"

#include "model/stats.hpp"

namespace connect4::store::kinds {
namespace {

using model::Seat;
using model::Settings;
using model::Way;
using Word = std::string_view;
using Words = Setting::Words;

auto always(Words words) {
  return [words = std::move(words)](const Settings&) { return words; };
}

Words numbers(int least, int most) {
  Words words;
  for (int number = least; number <= most; ++number) words.push_back(std::to_string(number));
  return words;
}

}  // namespace

bool has_numbered_bot(const Settings& s) {
  return s.way != Way::Hotseat && !s.bot.adaptive && std::holds_alternative<Rating>(s.bot.strength);
}

Kind flag(bool Settings::*member) {
  return {"yes|no", [=](Settings& s, Word word) { s.*member = read_flag(word); },
          [=](const Settings& s) { return flag_text(s.*member); }, always({"yes", "no"})};
}

Kind folder(std::string Settings::*member) {
  const auto read = [=](Settings& s, Word word) {
    s.*member = word.starts_with("~/") ? os::environment_variable("HOME").append(word.substr(1))
                                       : std::string(word);
  };
  return {"FOLDER", read, [=](const Settings& s) { return s.*member; }};
}

Kind opponent() {
  static const Words words = {"bot", "hotseat"};
  return {"bot|hotseat",
          [](Settings& s, Word word) { s.way = model::ways[read_choice(word, words, "opponent")]; },
          [](const Settings& s) { return words[s.way == Way::Hotseat ? 1 : 0]; }, always(words),
          [](const Settings& s) { return s.way == Way::Hotseat ? "Hot-seat" : "Bot"; }};
}

Kind level() {
  const auto steps = [](const Settings& s) {
    Words words = level_names();
    words.insert(words.begin(), "adaptive");
    words.push_back(has_numbered_bot(s) ? computer_text(s.bot) : "1000");
    return words;
  };
  const auto show = [](const Settings& s) {
    return has_numbered_bot(s) ? "By rating" : text::capitalised(computer_text(s.bot));
  };
  const auto choices = [] {
    Words words = level_names();
    words.insert(words.end(), {"adaptive", "or a rating such as 1250"});
    return words;
  };
  return {"LEVEL",
          [](Settings& s, Word word) { s.bot = read_computer(word); },
          [](const Settings& s) { return computer_text(s.bot); },
          steps,
          show,
          choices};
}

Kind rating() {
  const auto steps = [](const Settings& s) {
    constexpr int stride = 50;
    const int present = model::rating_of(s.bot.strength).value;
    Words words;
    for (int value = lowest_rating.value; value <= highest_rating.value; ++value) {
      if (value % stride == 0 || value == present) words.push_back(std::to_string(value));
    }
    return words;
  };
  return {"N", level().read,
          [](const Settings& s) { return std::to_string(model::rating_of(s.bot.strength).value); },
          steps};
}

Kind starter() {
  const auto read = [](Settings& s, Word word) {
    s.choices().opponent_starts = word == "2" || (word != "1" && read_starter(word));
  };
  return {"you|bot", read,
          [](const Settings& s) { return s.choices().opponent_starts ? "bot" : "you"; },
          always({"you", "bot"}),
          [](const Settings& s) { return lineup_for(s).name(lineup_for(s).starter); }};
}

Kind variant() {
  return {"VARIANT",
          [](Settings& s, Word word) { s.variant = &read_variant(word); },
          [](const Settings& s) { return std::string(s.variant->name); },
          always(variant_names()),
          [](const Settings& s) { return std::string(s.variant->title); },
          variant_names};
}

Kind size() {
  return {"WxH", [](Settings& s, Word word) { s.size = read_size(word); },
          [](const Settings& s) { return size_text(s.size); }, nullptr,
          [](const Settings& s) { return size_text(s.rules().size()); }};
}

Kind side(int Size::*side) {
  return {"N",
          [=](Settings& s, Word word) { s.size.*side = read_number(word, min_side, max_side); },
          [=](const Settings& s) { return std::to_string(s.size.*side); },
          always(numbers(min_side, max_side))};
}

Kind line() {
  return {"N",
          [](Settings& s, Word word) { s.connect = read_number(word, min_connect, max_connect); },
          [](const Settings& s) { return std::to_string(s.connect); },
          [](const Settings& s) { return numbers(min_connect, s.longest_line()); }};
}

Kind name(Seat seat) {
  return {"NAME", [=](Settings& s, Word word) { s.set_name(seat, read_name(word)); },
          [=](const Settings& s) { return s.name(seat); }, nullptr,
          [=](const Settings& s) { return lineup_for(s).name(seat); }};
}

Kind theme() {
  return {"THEME",
          [](Settings& s, Word word) { s.theme = read_theme(word); },
          [](const Settings& s) { return theme_text(s.theme); },
          always(theme_names()),
          nullptr,
          theme_names};
}

Kind term(const TermField& field) {
  Kind kind{field.argument, [&field](Settings& s, Word word) { field.read(s.terms(), word); },
            [&field](const Settings& s) { return field.write(s.terms()); },
            always(words_of(field.usual))};
  if (field.show != nullptr)
    kind.show = [&field](const Settings& s) { return field.show(s.terms()); };
  return kind;
}

Kind second_clock() {
  const auto read = [](Settings& s, Word word) {
    const model::TimeControl theirs = read_clock(word).value_or(model::TimeControls())[1];
    s.terms().set_control(Seat::Two, theirs);
  };
  return {"", read, [](const Settings& s) { return control_text(s.terms().controls()[1]); },
          always(words_of(usual_clocks))};
}

Kind marked(Seat seat) {
  // It is only read: the threats are written as a part of the person's handicap.
  return {"yes|no", [=](Settings& s, Word word) {
            const std::string name = model::Lineup{.names = s.names}.name(seat);
            model::Handicap handicap = s.handicaps.of(name);
            handicap.threats = read_flag(word);
            s.handicaps.set(name, handicap);
          }};
}

}  // namespace connect4::store::kinds
