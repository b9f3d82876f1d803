// Work on the disk that nobody should have to wait for.
#pragma once

#include <functional>

namespace connect4::os {

/// Runs the job on another thread, after those before it. It must not throw.
void in_background(std::function<void()> job);
/// Waits until all are done, as the program does when it exits.
void finish_background_jobs();

}  // namespace connect4::os
