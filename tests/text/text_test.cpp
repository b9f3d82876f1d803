#include <doctest/doctest.h>
#include <fcntl.h>

#include <clocale>
#include <csignal>
#include <thread>

#include "engine/rules/random.hpp"
#include "os/process.hpp"
#include "support/home.hpp"
#include "text/formats.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace std::string_literals;
using Lines = std::vector<std::string>;

namespace {

Lines lines_of(std::string_view bytes, std::size_t longest = 100) {
  const testing::Home home;
  const os::Descriptor file(open(home.write("file", bytes).c_str(), O_RDONLY));
  text::LineReader reader(file.get(), longest);
  Lines lines;
  while (const auto line = reader.next()) lines.push_back(line->too_long ? "too long" : line->text);
  return lines;
}

}  // namespace

TEST_CASE("characters survive UTF-8, and stray bytes are read as Latin-1") {
  CHECK(text::encode(U"aé漢😀") == "aé漢😀");
  CHECK(text::decode("aé漢😀") == U"aé漢😀");
  CHECK(text::decode("Ren\xe9 \xc0\x9b") == U"René À\u009b");
}

TEST_CASE("case is folded beyond ASCII") {
  CHECK(text::caseless("ZOË Οδυσσέας") == text::caseless("zoë ΟΔΥΣΣΈΑΣ"));
  CHECK(text::caseless("Zoë") != text::caseless("Zoe"));
}

TEST_CASE("a signal during a wait for a line is not taken for input") {
  const os::Pipe pipe;
  os::never_block(pipe.reader);  // So a read that would hang throws.
  const auto usual = std::signal(SIGUSR1, [](int /*number*/) {});
  std::jthread pest([waiter = pthread_self()](const std::stop_token& stop) {
    for (int sent = 0; sent < 20 && !stop.stop_requested(); ++sent) {
      pthread_kill(waiter, SIGUSR1);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  });
  CHECK_FALSE(text::LineReader(pipe.reader.get(), 100).is_ready(20));
  pest = {};
  std::signal(SIGUSR1, usual);
}

TEST_CASE("no bytes at all can put a control character into printable text") {
  Random random(3);
  for (int i = 0; i < 500; ++i) {
    std::string bytes(12, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    const std::string safe = text::printable(bytes);
    REQUIRE(text::printable(safe) == safe);
    for (const char32_t c : text::decode(safe)) REQUIRE((c >= 0xa0 || (c >= 0x20 && c < 0x7f)));
  }
}

TEST_CASE("text is measured, clipped and wrapped in terminal columns") {
  REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
  CHECK(text::width("漢e\u0301") == 3);
  CHECK(text::clip("漢字a", 3) == "漢");
  CHECK(text::shorten("Bartholomew", 8) == "Bartho..");
  CHECK(text::wrap("one two three\n\nabcdefghi", 7) ==
        Lines{"one two", "three", "", "abcdefg", "hi"});
  CHECK(text::wrap("漢字", 1) == Lines{"漢", "字"});
}

TEST_CASE("a decimal number is read whole, or not at all") {
  CHECK(text::parse_number<double>("0.5") == 0.5);
  CHECK(text::parse_number<double>(".25") == 0.25);
  CHECK(text::parse_number<double>("-1e3") == -1000);
  for (const char* word : {"", ".", "+1", " 1", "1 ", "1,5", "1.2.3", "0x10", "nan", "1e999"}) {
    CHECK_MESSAGE(!text::parse_number<double>(word), word);
  }
}

TEST_CASE("a near miss gets a suggestion, and a far one none") {
  CHECK(text::suggestion("sovle", {"show", "solve"}) == "; did you mean 'solve'?");
  CHECK(text::suggestion("xyz", {"show", "solve"}).empty());
}

TEST_CASE("lines read the same however the file was saved") {
  const Lines expected = {"44", "", "é"};
  CHECK(lines_of("44\n\né\n") == expected);
  CHECK(lines_of("44\r\n\r\né") == expected);
  CHECK(lines_of("44\r\ré\r") == expected);
  CHECK(lines_of("\ufeff44\n\né\n") == expected);
  CHECK(lines_of("\xff\xfe\x34\0\x34\0\n\0\n\0\xe9\0"s) == expected);
  CHECK(lines_of("\xfe\xff\0\x34\0\x34\0\n\0\n\0\xe9"s) == expected);
  CHECK(lines_of("\x34\0\x34\0\n\0\n\0\xe9\0"s) == expected);
  CHECK(lines_of("4") == Lines{"4"});
  CHECK(lines_of("1234567\n12\n", 5) == Lines{"too long", "12"});
}

TEST_CASE("UTF-16 may arrive a byte at a time") {
  text::FileDecoder decoder;
  std::string decoded;
  for (const char byte : "\xff\xfe\x3d\xd8\x00\xde\x21\0"s) decoded += decoder.feed({&byte, 1});
  CHECK(decoded + decoder.finish() == "😀!");
  CHECK(text::decode_file("\xff\xfe\x00\xde\x21\0\x3d"s) == "\ufffd!\ufffd");
  CHECK(text::decode_file("\xfe\xff\xd8\x3d\0\x21"s) == "\ufffd!");
}
