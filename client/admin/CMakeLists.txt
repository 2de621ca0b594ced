add_executable(pairlez-admin
  arguments.cpp command_line.cpp command_table.cpp completion.cpp console.cpp game_commands.cpp help.cpp keyboard.cpp
  line_editor.cpp lookup.cpp main.cpp output.cpp prompt.cpp school_commands.cpp school_import.cpp score_commands.cpp
  server_commands.cpp server_link.cpp set_commands.cpp sets_preview.cpp storage_commands.cpp user_commands.cpp watch.cpp)
target_link_libraries(pairlez-admin
  PRIVATE pairlez_embed pairlez_platform pairlez_wordlist CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json PkgConfig::edit)
target_compile_options(pairlez-admin PRIVATE $<$<CONFIG:Release>:-Os>) # CLI11 is slow to optimise, and runs once.
