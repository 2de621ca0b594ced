# pairlez_sources(TARGET FOLDER...) adds the .cpp files of those folders. In a unity build each folder is one file, so
# a change rebuilds its own feature only.
function(pairlez_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  if(NOT CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0) # Lint wants one file for each target.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# pairlez_library(NAME [FOLDERS ...] [SOURCES ...] [PUBLIC ...] [PRIVATE ...] [PRECOMPILE ...]) makes the library
# pairlez_NAME. FOLDERS are listed lowest first: tests/includes_test.sh lets each include only those before it.
function(pairlez_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;SOURCES;PUBLIC;PRIVATE;PRECOMPILE")
  add_library(pairlez_${name} STATIC ${arg_SOURCES})
  if(arg_FOLDERS)
    pairlez_sources(pairlez_${name} ${arg_FOLDERS})
  endif()
  target_include_directories(pairlez_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(pairlez_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(arg_PRECOMPILE)
    target_precompile_headers(pairlez_${name} PRIVATE ${arg_PRECOMPILE})
  endif()
endfunction()

# pairlez_embed(TARGET FUNCTION GLOB... [BASE FOLDER]) compiles files into a target, as
# `std::vector<EmbeddedFile> pairlez::FUNCTION()`, in order of their names. A name is the file's stem. With BASE, the
# globs start in that folder, and a name is the whole path from there.
function(pairlez_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" BASE "")
  set(globs ${arg_UNPARSED_ARGUMENTS})
  if(arg_BASE)
    list(TRANSFORM globs PREPEND "${arg_BASE}/")
  endif()
  file(GLOB paths CONFIGURE_DEPENDS ${globs})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(entries "")
  foreach(path IN LISTS paths)
    if(arg_BASE)
      cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${arg_BASE}" OUTPUT_VARIABLE name)
    else()
      cmake_path(GET path STEM name)
    endif()
    file(SIZE "${path}" size)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "{\"${name}\", {\"${bytes}\", ${size}}},\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "common/base/embedded_file.hpp"
#include <vector>
namespace pairlez {
std::vector<EmbeddedFile> @function@() { return {
@entries@}; }
}
]])
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                                                     COMPILE_OPTIONS -w)
endfunction()

# pairlez_program(TARGET DESCRIPTION) gives a Windows program its icon, its version and UTF-8 as its code page.
function(pairlez_program target description)
  if(WIN32)
    configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" ${target}.rc @ONLY)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
  endif()
endfunction()
