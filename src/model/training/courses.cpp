#include "model/training/courses.hpp"

#include <algorithm>

namespace connect4::model {

int Chapter::count_solved(const Solved& solved) const {
  return static_cast<int>(std::ranges::count_if(
      exercises, [&](const Exercise& exercise) { return solved.contains(exercise.id); }));
}

std::optional<std::size_t> Chapter::first_open(const Solved& solved) const {
  for (std::size_t at = 0; at < exercises.size(); ++at) {
    if (!solved.contains(exercises[at].id)) return at;
  }
  return std::nullopt;
}

std::size_t Course::first_open(const Solved& solved) const {
  for (std::size_t at = 0; at < chapters.size(); ++at) {
    if (chapters[at].first_open(solved)) return at;
  }
  return 0;
}

}  // namespace connect4::model
