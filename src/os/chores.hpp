// Work on the disk that nobody should have to wait for.
#pragma once

#include <functional>

namespace connect4::os {

/// Runs the chore on another thread, after those before it. It must not throw.
void in_background(std::function<void()> chore);
/// Waits until all are done, as the program does when it exits.
void finish_chores();

}  // namespace connect4::os
