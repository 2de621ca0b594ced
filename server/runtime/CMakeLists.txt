pairlez_library(runtime
  SOURCES built_in_sets.cpp data_folder.cpp maintenance.cpp server.cpp sodium.cpp
  PUBLIC pairlez_app pairlez_platform
  PRIVATE pairlez_net pairlez_store PkgConfig::sodium spdlog::spdlog)
pairlez_embed(pairlez_runtime built_in_set_files "../sets/*.tsv")

add_executable(pairlez-server main.cpp)
target_link_libraries(pairlez-server PRIVATE pairlez_allocator pairlez_runtime CLI11::CLI11 spdlog::spdlog)
pairlez_program(pairlez-server "Pairlez server")
