set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

set(CMAKE_COMPILE_WARNING_AS_ERROR ${PAIRLEZ_WERROR})
if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive- /Zc:__cplusplus)
else()
  # Designated initializers leave fields out on purpose, and containers are indexed with int throughout.
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wno-sign-conversion;-Wno-missing-field-initializers>")
  # In a unity file g++ takes each source for a header, and warns of every lambda in a coroutine.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
endif()

if(WIN32)
  enable_language(RC)
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(-static LINKER:--stack,8388608) # Linux gives each thread that much.
endif()

# pairlez_optimise(TARGET FLAG) trades a target's speed, in a release, for that of the build.
function(pairlez_optimise target flag)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:${flag}>)
  endif()
endfunction()

if(PAIRLEZ_SANITIZE)
  add_compile_options(-fsanitize=${PAIRLEZ_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PAIRLEZ_SANITIZE})
  if(PAIRLEZ_SANITIZE STREQUAL "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-tsan) # Asio uses fences.
  endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this sloppiness ccache gives up on every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

# Before 12.3, MinGW's std::filesystem::path reads a string as Latin-1 and writes it as UTF-8, so no name with an accent
# survives (GCC bug 95048). A copy of its header, with that one conversion corrected, stands in front of it.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(READ "${PATH_HEADER}" header)
  string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT corrected/bits/fs_path.h CONTENT "@header@" @ONLY)
  include_directories(SYSTEM BEFORE "${PROJECT_BINARY_DIR}/corrected")
endif()
