#include "ui/coach/courses.hpp"

#include <algorithm>

namespace connect4::ui {

int Chapter::count_solved(store::Progress& progress) const {
  return static_cast<int>(std::ranges::count_if(
      exercises, [&](const Exercise& exercise) { return progress.has(exercise.id); }));
}

std::optional<std::size_t> Chapter::first_open(store::Progress& progress) const {
  for (std::size_t at = 0; at < exercises.size(); ++at) {
    if (!progress.has(exercises[at].id)) return at;
  }
  return std::nullopt;
}

std::size_t Course::first_open(store::Progress& progress) const {
  for (std::size_t at = 0; at < chapters.size(); ++at) {
    if (chapters[at].first_open(progress)) return at;
  }
  return 0;
}

}  // namespace connect4::ui
