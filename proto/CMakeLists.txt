pairlez_library(proto
  SOURCES client_codec.cpp discovery.cpp json_values.cpp server_codec.cpp
  PUBLIC pairlez_common
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# proto/requests.hpp names every struct here that has a RequestType, so that nobody keeps that list by hand.
file(GLOB headers CONFIGURE_DEPENDS *.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(REGEX MATCHALL "struct [A-Za-z]+[^{;]*{[ \r\n]*static constexpr RequestType" found "${text}")
  if(found)
    list(TRANSFORM found REPLACE "struct ([A-Za-z]+).*" "\\1")
    list(APPEND requests ${found})
    cmake_path(GET header FILENAME name)
    string(APPEND includes "#include \"proto/${name}\"\n")
  endif()
endforeach()
list(JOIN requests ", " requests)
file(CONFIGURE OUTPUT generated/proto/requests.hpp @ONLY CONTENT [[
#pragma once
@includes@#include <variant>
namespace pairlez::proto {
using Request = std::variant<@requests@>;
}
]])
target_include_directories(pairlez_proto PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/generated")

# Only the tests and the update_schema target need the schema's generator.
add_executable(pairlez_print_schema EXCLUDE_FROM_ALL print_schema.cpp)
target_link_libraries(pairlez_print_schema PRIVATE pairlez_proto nlohmann_json::nlohmann_json)
pairlez_optimise(pairlez_print_schema -O0)
set_target_properties(pairlez_print_schema PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_target(update_schema COMMAND pairlez_print_schema > "${CMAKE_CURRENT_SOURCE_DIR}/schema.json")
