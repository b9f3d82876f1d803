#include "store/packed_summary.hpp"

#include <cstring>
#include <stdexcept>

namespace connect4::store {
namespace {

template <class Value>
concept Plain = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

struct Packer {
  void raw(const void* data, std::size_t size) {
    bytes.append(static_cast<const char*>(data), size);
  }

  std::string& bytes;
};

struct Unpacker {
  void raw(void* data, std::size_t size) {
    if (size > bytes.size()) throw std::runtime_error("a summary is cut short");
    std::memcpy(data, bytes.data(), size);
    bytes.remove_prefix(size);
  }

  std::string_view bytes;
};

/// Carries values to bytes or from them, so that one list of the fields serves both ways. The
/// fields are taken by structured bindings: one that is added and not carried does not compile.
template <class Way>
struct Carrier {
  template <class... Values>
  void all(Values&... values) {
    (one(values), ...);
  }

  template <Plain Value>
  void one(Value& value) {
    way.raw(&value, sizeof value);
  }
  void one(Duration& time) {
    Duration::rep count = time.count();
    one(count);
    time = Duration(count);
  }
  void one(std::string& text) {
    auto size = static_cast<std::uint16_t>(text.size());  // No file is longer.
    one(size);
    text.resize(size);
    way.raw(text.data(), size);
  }
  template <class Value>
  void one(std::array<Value, 2>& pair) {
    all(pair[0], pair[1]);
  }
  template <class Value>
  void one(std::optional<Value>& value) {
    bool present = value.has_value();
    one(present);
    if (present) one(value ? *value : value.emplace());
  }
  template <class... Kinds>
  void one(std::variant<Kinds...>& value) {
    auto kind = static_cast<std::uint8_t>(value.index());
    one(kind);
    if (kind != value.index()) value = std::array{std::variant<Kinds...>(Kinds{})...}.at(kind);
    std::visit([this](auto& held) { this->one(held); }, value);
  }

  void one(model::Hotseat /*nothing*/) {}
  void one(model::Program /*nothing*/) {}
  void one(Rating& rating) { one(rating.value); }
  void one(model::Member& member) { one(member.own_seat); }
  void one(model::Computer& bot) {
    auto& [strength, adaptive] = bot;
    all(strength, adaptive);
  }
  void one(model::Link& link) {
    auto& [hosting, code, user, visitor] = link;
    all(hosting, code, user, visitor);
  }
  void one(model::TimeControl& control) {
    auto& [base, increment, per_turn] = control;
    all(base, increment, per_turn);
  }
  void one(model::Lineup& lineup) {
    auto& [opponent, names, starter, earlier, seed, helped, terms, given, marked] = lineup;
    auto& [clock, best_of, fair_opening, head_start] = terms;
    all(opponent, names, starter, earlier.wins, earlier.draws, seed, helped, clock, best_of,
        fair_opening, head_start, given, marked);
  }
  void one(Rules& rules) {
    std::string variant(rules.variant().name);
    Size size = rules.size();
    int connect = rules.connect();
    all(variant, size.width, size.height, connect);
    rules = Rules(variant, size, connect);
  }
  void one(model::Summary& game) {
    Duration saved = game.saved.time_since_epoch();
    all(game.id, game.rules, game.outcome, game.to_move, game.moves, game.length, game.lineup,
        saved);
    game.saved = Timestamp(saved);
    one(game.ending);
  }

  Way way;
};

}  // namespace

void pack(model::Summary summary, std::string& bytes) {
  Carrier<Packer>{{bytes}}.one(summary);
}

model::Summary unpack(std::string_view bytes) {
  model::Summary summary;
  Carrier<Unpacker>{{bytes}}.one(summary);
  return summary;
}

}  // namespace connect4::store
