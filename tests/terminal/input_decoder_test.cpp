#include "terminal/terminal.hpp"

#include <doctest/doctest.h>

using namespace connect4;
using namespace std::chrono_literals;
using terminal::InputDecoder;
using terminal::Throttle;
using ui::Mouse;
namespace key = ui::key;
using Events = std::vector<ui::Event>;

namespace {

/// The events are the same wherever the bytes are split.
void check_decodes(std::string_view bytes, const Events& expected) {
  for (std::size_t split = 0; split < bytes.size(); ++split) {
    InputDecoder decoder;
    Events events = decoder.feed(bytes.substr(0, split), {});
    for (const ui::Event& event : decoder.feed(bytes.substr(split), Instant(50ms)))
      events.push_back(event);
    INFO(bytes.substr(1), " split at ", split);
    CHECK(events == expected);
  }
}

}  // namespace

TEST_CASE("arrows, Enter and the keypad are known in all their forms") {
  for (const char* left : {"\x1b[D", "\x1bOD", "\x1b[1;5D", "\x9b\x44"})
    check_decodes(left, {key::left});
  for (const char* enter : {"\r", "\n", "\r\n", "\x1bOM"}) check_decodes(enter, {key::enter});
  check_decodes("\x1b[A\x1b[B\x1b[C\x1b[Z", {key::up, key::down, key::right, key::back_tab});
  check_decodes("\x1b[H\x1b[1~\x1b[7~", {key::home, key::home, key::home});
  check_decodes("\x1b[F\x1b[4~\x1b[8~", {key::end, key::end, key::end});
  check_decodes("\x1b[5~\x1b[6~", {key::page_up, key::page_down});
  check_decodes("\r\r", {key::enter, key::enter});
  check_decodes("\x1bOq\x1bOy\x1bOp\x1b?t", {U'1', U'9', U'0', U'4'});
  check_decodes("é\xe8\x34", {U'é', U'è', U'4'});
  CHECK(InputDecoder({{"\x1b\x44", key::left}}).feed("\x1b\x44", {}) == Events{key::left});
}

TEST_CASE("no part of an unknown sequence is taken for a key") {
  for (const std::string unknown : {"\x1b[15~",
                                    "\x1b[27;5;113~",
                                    "\x1b[?62;4;22c",
                                    "\x1b[>1;4000;0c",
                                    "\x1b[12;40R",
                                    "\x1b[I",
                                    "\x1b[[A",
                                    "\x1b[23$",
                                    "\x1b[?1;2$y",
                                    "\x1bOP",
                                    "\x1bO2P",
                                    "\x1bq",
                                    "\x1bé",
                                    "\x1b(B",
                                    "\x1b[113;1u",
                                    "\x1b]10;rgb:1111/4444/2222\a",
                                    "\x1b]11;rgb:1/4\a",
                                    "\x1bP1+r436f=323536\x1b\\",
                                    "\x1b_Gi=1;OK\x1b\\",
                                    "\x1b[<0;1;1m"}) {
    check_decodes(unknown + "4", {U'4'});
  }
  check_decodes("\x1b[" + std::string(200, '1') + "~4", {U'4'});
}

TEST_CASE("Esc alone is a key after a moment, and a late tail plays nothing") {
  InputDecoder decoder;
  CHECK(decoder.feed("\x1b", {}).empty());
  CHECK(decoder.feed("", *decoder.deadline()) == Events{key::escape});
  CHECK_FALSE(decoder.deadline());
  CHECK(decoder.feed("[15~", Instant(900ms)).empty());
  CHECK(decoder.feed("\x1b[1", Instant(1s)).empty());
  CHECK(decoder.feed("", Instant(2s)).empty());
  CHECK(decoder.feed("5~2", Instant(2500ms)) == Events{U'2'});
}

TEST_CASE("a paste is one event, however long, and one that never ends does not take the keys") {
  check_decodes("\x1b[200~q4\x1b[An\x1b[201~1", {ui::Paste{"q4\x1b[An"}, U'1'});
  InputDecoder decoder;
  CHECK(decoder.feed("\x1b[200~" + std::string(InputDecoder::longest_paste + 9, 'q'), {}).empty());
  CHECK(decoder.feed("", *decoder.deadline()) ==
        Events{ui::Paste{std::string(InputDecoder::longest_paste, 'q')}});
  CHECK(decoder.feed("4", Instant(9s)) == Events{U'4'});
}

TEST_CASE("mouse reports are read in both forms") {
  check_decodes("\x1b[<35;300;2M\x1b[<0;5;6M\x1b[<2;5;6M\x1b[<1;5;6M\x1b[<65;1;1M",
                {Mouse{Mouse::Kind::Move, {299, 1}}, Mouse{Mouse::Kind::Click, {4, 5}},
                 Mouse{Mouse::Kind::RightClick, {4, 5}}, Mouse{Mouse::Kind::WheelDown, {0, 0}}});
  check_decodes("\x1b[M q4\x1b[M#q4", {Mouse{Mouse::Kind::Click, {80, 19}}});
}

TEST_CASE("a reply about the background is one event, however it is written or split") {
  const ui::Background light{true};
  const ui::Background dark{false};
  check_decodes(
      "\x1b]11;rgb:fdfd/f6f6/e3e3\a4"
      "\x1b]11;rgb:0000/2b2b/3636\x1b\\5",
      {light, U'4', dark, U'5'});
  check_decodes("\x1b]11;rgb:ff/ff/dd\a\x1b]11;rgba:0000/0000/ffff/ffff\a", {light, dark});
  check_decodes("\x1b]11;rgb:fffff/0/0\a\x1b]11;rgb:f//f\a\x1b]11;rgb:g/f/f\a\x1b]\a", {});

  InputDecoder decoder;
  decoder.feed("\x1b", {});
  decoder.feed("", *decoder.deadline());
  CHECK(decoder.feed("]11;rgb:4444/4444/4444\x1b", Instant(500ms)) == Events{dark});
  CHECK(decoder.feed("", Instant(1s)).empty());
  CHECK(decoder.feed("\\4", Instant(1s)) == Events{U'4'});
}

TEST_CASE("COLORFGBG tells the background by its last number") {
  for (const char* value : {"0;15", "0;7", "0;default;15"})
    CHECK(terminal::background_in_variable(value) == ui::Background{true});
  for (const char* value : {"15;0", "7;8", "15;default;4"})
    CHECK(terminal::background_in_variable(value) == ui::Background{false});
  for (const char* value : {"", "15", "0;default", "0;231", "0;"})
    CHECK_FALSE(terminal::background_in_variable(value));
}

TEST_CASE("leaving waits for the last answer, and briefly if there has never been one") {
  Throttle silent;
  silent.last_request_sent({});
  CHECK(silent.answer_due() == Instant(300ms));

  Throttle throttle;
  REQUIRE(throttle.frame_sent({}));
  throttle.last_request_sent(Instant(10ms));
  CHECK_FALSE(throttle.answered(Instant(100ms)));
  CHECK(throttle.answer_due() == Instant(3010ms));
  CHECK(throttle.answered(Instant(130ms)) == 120ms);
  CHECK_FALSE(throttle.answer_due());
}

TEST_CASE("a terminal that stops answering while a clock ticks has fallen silent") {
  Throttle throttle;
  Instant now;
  const auto tick = [&](int seconds) {
    while (seconds-- > 0) throttle.frame_sent(now += 1s);
    return throttle.has_fallen_silent();
  };
  CHECK_FALSE(tick(60));
  throttle.answered(now);
  CHECK_FALSE(tick(10));
  CHECK(tick(6));
  throttle.answered(now);
  CHECK_FALSE(throttle.has_fallen_silent());
}

TEST_CASE("frames are held only for a terminal that answers, and only until it does") {
  Throttle throttle;
  const auto send = [&throttle](int frames) {
    int requests = 0;
    while (frames-- > 0) requests += throttle.frame_sent({}) ? 1 : 0;
    return requests;
  };
  CHECK(send(50) == 1);
  CHECK_FALSE(throttle.held_until({}));
  throttle.answered({});
  CHECK(send(Throttle::most_frames_ahead) == 1);
  CHECK_FALSE(throttle.held_until({}));
  send(1);
  REQUIRE(throttle.held_until({}));
  CHECK_FALSE(throttle.held_until(*throttle.held_until({})));
  throttle.answered({});
  CHECK_FALSE(throttle.held_until({}));
}
