#include "os/library.hpp"

#include <dlfcn.h>

#include "os/form.hpp"

namespace connect4::os {

void* load_library(const std::string& name, [[maybe_unused]] int major_version) {
#if defined(CONNECT4_LINUX)
  const std::string ending = ".so." + std::to_string(major_version);
#elif defined(__APPLE__)
  const std::string ending = ".dylib";
#else
  // Some BSDs number their libraries for themselves, and all install this name with them.
  const std::string ending = ".so";
#endif
  return dlopen(("lib" + name + ending).c_str(), RTLD_LAZY);
}

}  // namespace connect4::os
