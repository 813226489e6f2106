# The toolchain that builds for Windows on Debian. The libraries come from CMAKE_PREFIX_PATH, and from nowhere else but
# the compiler's own folder.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GNU's linker takes many minutes over unoptimised code, such as the tests, and Debian's GCC will call no other.
set(WAYMARK_LINKER "clang++-19 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -Qunused-arguments")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# For the compiler's run-time libraries, which go into the zip. The first refers to the last.
set(WAYMARK_COMPILER_LICENCES /usr/share/doc/gcc-mingw-w64-base/copyright /usr/share/doc/mingw-w64-common/copyright
                              /usr/share/common-licenses/GPL-3)
