// Sentences about handicaps, for both faces.
#pragma once

#include "model/handicap.hpp"

namespace connect4::ui {

/// "Ann has no clock, is shown the threats and starts every game."
std::string handicap_words(const std::string& name, const model::Handicap& handicap);
/// The same for each of these people who has a handicap.
std::vector<std::string> handicap_sentences(const std::vector<std::string>& people,
                                            const model::Handicaps& handicaps);
/// "A head start would give Bob a chance."
std::string outmatched_words(const std::string& name);

}  // namespace connect4::ui
