// The kinds of value that the rows of the table of settings have.
#pragma once

#include "store/setting_table.hpp"
#include "store/terms.hpp"

namespace connect4::store::kinds {

using Kind = Setting::Kind;

Kind flag(bool model::Settings::*member);
Kind folder(std::string model::Settings::*member);
Kind opponent();
Kind level();
Kind rating();
Kind starter();
Kind variant();
Kind size();
Kind side(int Size::*side);
Kind line();
Kind name(model::Seat seat);
Kind theme();
Kind term(const TermField& field);
Kind second_clock();
Kind marked(model::Seat seat);

/// Whether the bot was chosen by its rating.
bool has_numbered_bot(const model::Settings& settings);

}  // namespace connect4::store::kinds
