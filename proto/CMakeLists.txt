pairlez_library(proto
  SOURCES client_codec.cpp discovery.cpp json_values.cpp server_codec.cpp
  PUBLIC pairlez_common
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# Only the tests and the update_schema target need the schema's generator.
add_executable(pairlez_print_schema EXCLUDE_FROM_ALL print_schema.cpp)
target_link_libraries(pairlez_print_schema PRIVATE pairlez_proto nlohmann_json::nlohmann_json)
target_compile_options(pairlez_print_schema PRIVATE -O0)
set_target_properties(pairlez_print_schema PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_custom_target(update_schema COMMAND pairlez_print_schema > "${CMAKE_CURRENT_SOURCE_DIR}/schema.json")
