#pragma once

#include <string>

namespace connect4::os {

/// Loads libNAME for dlsym(), by whatever file name this system gives it. Null if it is missing.
void* load_library(const std::string& name, int major_version);

}  // namespace connect4::os
