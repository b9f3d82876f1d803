// Chooses between the two forms of this folder: Linux's own calls, or those that every Unix has.
// `make POSIX=1` asks for the second on Linux too, where it can be tested. Only this folder's .cpp
// files may include this, so that nothing else differs between the two.
#pragma once

#if defined(__linux__) && !defined(CONNECT4_POSIX)
#define CONNECT4_LINUX
#endif
