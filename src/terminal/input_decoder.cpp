#include "terminal/terminal.hpp"

#include "text/text.hpp"

namespace connect4::terminal {
namespace {

using namespace std::chrono_literals;
namespace key = ui::key;

constexpr char escape = '\x1b';
// Esc alone is a key, so it cannot wait long. The rest of a sequence may be seconds behind.
constexpr Duration escape_wait = 100ms;
constexpr Duration sequence_wait = 3s;
constexpr std::size_t longest_sequence = 64;
constexpr std::string_view paste_end = "\x1b[201~";

bool is_control(char byte) {
  return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7f;
}

/// The last byte of ESC [ ... or ESC O ..., whatever modifiers came before it.
std::optional<ui::Key> cursor_key(char last) {
  switch (last) {
    case 'A': return key::up;
    case 'B': return key::down;
    case 'C': return key::right;
    case 'D': return key::left;
    case 'F': return key::end;
    case 'H': return key::home;
    case 'Z': return key::back_tab;
    default: return std::nullopt;
  }
}

std::optional<ui::Key> keypad_key(char last) {
  if (last >= 'p' && last <= 'y') return static_cast<ui::Key>('0' + (last - 'p'));
  if (last == 'M') return key::enter;
  if (last == 'X') return U'=';
  return cursor_key(last);
}

/// ESC [ number ~
std::optional<ui::Key> editing_key(int number) {
  switch (number) {
    case 1:
    case 7: return key::home;
    case 4:
    case 8: return key::end;
    case 5: return key::page_up;
    case 6: return key::page_down;
    default: return std::nullopt;
  }
}

int parameter(std::string_view parameters, std::size_t index) {
  const auto parts = text::split(parameters, ';');
  return index < parts.size() ? text::parse_number<unsigned short>(parts[index]).value_or(0) : 0;
}

}  // namespace

void InputDecoder::enter(State state) {
  state_ = state;
  open_.assign(state == State::Escape ? 1 : 0, escape);
}

void InputDecoder::emit(ui::Event event) {
  events_.push_back(std::move(event));
  enter(State::Ground);
}

bool InputDecoder::emit_own_key() {
  for (const auto& [sequence, own] : own_keys_) {
    if (sequence != open_) continue;
    emit(own);
    return true;
  }
  return false;
}

void InputDecoder::take_plain(char byte) {
  // Enter is CR, LF, or on some links CR followed by LF or NUL.
  const bool follows_return = std::exchange(after_return_, byte == '\r');
  if (byte == '\0' || (byte == '\n' && follows_return)) return;
  if (byte == escape) return enter(State::Escape);
  if (byte == '\r' || byte == '\n') return emit(key::enter);
  if (byte == '\b') return emit(key::backspace);
  if (byte == '\x9b') {
    open_ = "\x1b[";
    state_ = State::Control;
  } else if (text::sequence_length(byte) > 1) {
    open_ = byte;
    state_ = State::Character;
  } else {
    emit(static_cast<ui::Key>(static_cast<unsigned char>(byte)));
  }
}

void InputDecoder::take_after_escape(char byte) {
  if (is_control(byte)) {
    emit(key::escape);
    return take(byte);
  }
  open_ += byte;
  if (emit_own_key()) return;
  if (byte == '[') {
    state_ = State::Control;
  } else if (byte == 'O' || byte == 'N' || byte == '?') {
    state_ = State::Shift;
  } else if (std::string_view("]P_^X").find(byte) != std::string_view::npos) {
    state_ = State::String;
  } else if (text::sequence_length(byte) > 1) {
    state_ = State::Character;
  } else if (byte == '(' || byte == ')' || byte == '#' || byte == '/') {
    state_ = State::OneMore;
  } else {
    enter(State::Ground);  // Alt and a key, which mean nothing here.
  }
}

void InputDecoder::take_in_sequence(char byte) {
  if (is_control(byte)) {
    enter(State::Ground);
    return take(byte);
  }
  // rxvt ends some keys with '$', which the standard keeps for the middle of a sequence.
  const bool is_last = static_cast<unsigned char>(byte) >= '@' ||
                       (byte == '$' && open_.size() <= 4 && open_.find('?') == std::string::npos);
  if (is_last || open_.size() < longest_sequence) open_ += byte;
  if (is_last) finish_sequence();
}

void InputDecoder::finish_mouse(int code, ui::Point at) {
  using Kind = ui::Mouse::Kind;
  constexpr int modifiers = 4 | 8 | 16;
  constexpr int motion = 32;
  const int button = code & ~modifiers;
  if ((button & motion) != 0) return emit(ui::Mouse{Kind::Move, at});
  if (button == 0) return emit(ui::Mouse{Kind::Click, at});
  if (button == 2) return emit(ui::Mouse{Kind::RightClick, at});
  if (button == 64) return emit(ui::Mouse{Kind::WheelUp, at});
  if (button == 65) return emit(ui::Mouse{Kind::WheelDown, at});
  enter(State::Ground);
}

void InputDecoder::finish_sequence() {
  const char last = open_.back();
  const std::string parameters = open_.substr(2, open_.size() - 3);
  std::optional<ui::Key> pressed;
  if (state_ == State::Shift) {
    pressed = keypad_key(last);
  } else if (open_ == "\x1b[200~") {
    return enter(State::Paste);
  } else if (open_ == "\x1b[M") {
    return enter(State::OldMouse);
  } else if (open_ == "\x1b[[") {
    return enter(State::OneMore);  // The Linux console's function keys.
  } else if (parameters.starts_with('<') && last == 'M') {
    const std::string_view numbers = std::string_view(parameters).substr(1);
    return finish_mouse(parameter(numbers, 0),
                        {parameter(numbers, 1) - 1, parameter(numbers, 2) - 1});
  } else if (open_ == "\x1b[0n") {
    ++status_reports_;
  } else if (parameters.find_first_not_of("0123456789;") == std::string::npos) {
    pressed = last == '~' ? editing_key(parameter(parameters, 0)) : cursor_key(last);
  }
  if (pressed) return emit(*pressed);
  if (!emit_own_key()) enter(State::Ground);
}

void InputDecoder::take_in_string(char byte) {
  if (byte != escape && byte != '\a') {
    if (open_.size() < longest_sequence) open_ += byte;
    return;
  }
  if (const auto background = background_in_reply(std::string_view(open_).substr(2))) {
    events_.emplace_back(*background);
  }
  enter(byte == escape ? State::StringEnd : State::Ground);
}

void InputDecoder::end_paste() {
  emit(ui::Paste{std::exchange(paste_, {})});
}

void InputDecoder::take_in_paste(char byte) {
  open_ += byte;
  while (!paste_end.starts_with(open_)) {
    if (paste_.size() < longest_paste) paste_ += open_.front();
    open_.erase(0, 1);
  }
  if (open_ == paste_end) end_paste();
}

void InputDecoder::take(char byte) {
  switch (state_) {
    case State::Ground: return take_plain(byte);
    case State::Escape: return take_after_escape(byte);
    case State::Control:
    case State::Shift: return take_in_sequence(byte);
    case State::String: return take_in_string(byte);
    case State::StringEnd:
      // The terminator, ESC \, is dropped as a chord, but its first half is never the key Esc.
      enter(State::Escape);
      return take(byte);
    case State::Paste: return take_in_paste(byte);
    case State::OneMore: return enter(State::Ground);
    case State::OldMouse:
      open_ += byte;
      if (open_.size() == 3) {
        const auto value = [this](std::size_t i) {
          return static_cast<unsigned char>(open_[i]) - 32;
        };
        finish_mouse(value(0), {value(1) - 1, value(2) - 1});
      }
      return;
    case State::Character: {
      const bool continues = (byte & 0xc0) == 0x80;
      if (continues) open_ += byte;
      const std::size_t start = open_[0] == escape ? 1 : 0;
      if (!continues || open_.size() - start == text::sequence_length(open_[start])) give_up();
      if (!continues) take(byte);
    }
  }
}

/// Makes what it can of the bytes so far.
void InputDecoder::give_up() {
  if (state_ == State::Paste) return end_paste();
  after_lone_escape_ = state_ == State::Escape;
  if (after_lone_escape_) events_.emplace_back(key::escape);
  if (state_ == State::Character && open_[0] != escape) {
    for (const char32_t character : text::decode(open_)) events_.emplace_back(character);
  }
  enter(State::Ground);
}

std::optional<Instant> InputDecoder::deadline() const {
  if (state_ == State::Ground) return std::nullopt;
  // A lone first byte of UTF-8 is a whole character on a Latin-1 terminal.
  const bool may_be_whole = state_ == State::Escape || state_ == State::Character;
  return last_byte_ + (may_be_whole ? escape_wait : sequence_wait);
}

std::vector<ui::Event> InputDecoder::feed(std::string_view bytes, Instant now) {
  if (bytes.empty()) {
    if (deadline() && now >= *deadline()) give_up();
    return std::exchange(events_, {});
  }
  // What we took for Esc may have been the head of a sequence whose tail is only now here.
  const bool is_tail = bytes[0] == '[' || bytes[0] == 'O' || bytes.starts_with("]1");
  if (std::exchange(after_lone_escape_, false) && is_tail && now < last_byte_ + sequence_wait) {
    enter(State::Escape);
  }
  last_byte_ = now;
  for (const char byte : bytes) take(byte);
  return std::exchange(events_, {});
}

}  // namespace connect4::terminal
